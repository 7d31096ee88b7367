import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportTypes } from '../codegen/types.ts';
import { compile } from '../compile/compile.ts';
import { exportMermaid } from '../document/export-mermaid.ts';
import { describeSetting } from '../naming/places.ts';
import { runScenario } from '../simulate/expect.ts';
import { describeCondition, explainTest } from './conditions.ts';
import { describeQuota } from './quotas.ts';
import { describeBuiltInRules, describeRule, describeRuleOfVerdict, nameOfRuleAt } from './rules.ts';
import { describeSafeguards } from './safeguards.ts';

const read = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../../../fixtures/graphs/time/${name}.json`, import.meta.url), 'utf8'));

test.each([
  ['cooling-off', 'the time since “Add” passed is at least 24 hours'],
  ['fresh-code', 'the time since “Code” passed is at most 5 minutes'],
  ['quorum', 'the number of people who approved “Pay” is at least 2'],
])('the rule of %s reads as a sentence', (name, words) => {
  const graph = read(name);
  expect(describeRule(graph.rules[0], graph)).toBe(`Before “Pay”, require that ${words}.`);
});

test.each([
  ['now() < timestamp(due) + duration("90m")', 'the time now is less than due + 1 hour 30 minutes'],
  ["since('start.next') < duration('2h')", 'the time since “Start” is less than 2 hours'],
  ["since('code.rejected') > duration('1s')", 'the time since “Code” last left by “rejected” is more than 1 second'],
  ["since('code.approved') > duration('1.5s')", "`since('code.approved') > duration('1.5s')` holds"],
])('%s is worded', (source, words) => expect(describeCondition(source, read('fresh-code'))).toBe(words));

test('a field called earlier keeps its name', () => {
  const graph = { nodes: [], state: { earlier: { type: 'object' as const } } };
  expect(describeCondition('earlier.result == 1', graph)).toBe('earlier’s result is 1');
});

test('a rule about time says how long it really was', () => {
  const graph = read('cooling-off-too-short');
  const { events } = runScenario(compile(graph).plan, graph.scenarios[0]);
  const tested = events.flatMap((event) => ('tested' in event && event.tested) || []).find(({ holds }) => !holds);
  expect(explainTest(tested, graph)).toBe('the time since “Add” passed (23 hours) is less than 24 hours');
});

test('a requirement’s sentence has its age and its condition', () => {
  const graph = read('order-desk');
  const requires = [
    {
      tool: 'get_order',
      same: ['id'],
      withinMs: 60_000,
      where: "earlier.result.status == 'pending' && earlier.args.n > args.n",
    },
  ];
  expect(describeBuiltInRules('cancel', { effect: 'write', connection: 'shop', requires }, graph)[0].sentence).toBe(
    '“Cancel” comes only after a successful “Get order” with the same id at most 1 minute earlier, where the earlier result’s status is “pending” and the earlier call’s n is more than the call’s n.',
  );
});

test('a quota reads as a sentence, also by the id of its verdict', () => {
  const graph = read('daily-limit');
  const { plan } = compile(graph);
  expect(describeRuleOfVerdict(plan, 'quota:daily')).toBe(
    'Over the calls of “Pay”, amount adds up to at most 1,000 per customer in any 24 hours, across all runs.',
  );
  expect(nameOfRuleAt(plan, 'quota:daily')).toBe('the quota “daily”');
  expect(describeQuota({ tools: ['pay', 'refund'], max: 3 }, graph)).toBe(
    '“Pay” and “Refund” share at most 3 calls in one run.',
  );
  graph.tools.pay.input.properties.amount = { type: 'integer', currency: 'USD' };
  expect(describeQuota(graph.quotas.daily, graph)).toContain('at most $10.00 per customer');
});

test.each([
  ['cooling-off', '“Cool” waits for at least 24 hours.'],
  ['rail-calls-back', '“Rail” waits up to 2 days for the event “settlement” whose key is ref.'],
  ['quorum', '“Review” needs 2 different people to approve, and any other answer decides at once.'],
  [
    'hold-is-released',
    'If the run does not succeed, “Hold” is undone by “Release”, unless an irreversible call came after it.',
  ],
])('the safeguards of %s are worded', (name, sentence) => expect(describeSafeguards(read(name))).toContain(sentence));

test('a diagnostic’s place is in words', () => {
  expect(describeSetting({ quota: 'daily', path: ['max'] })).toBe('limit');
  expect(describeSetting({ node: 'again', path: ['max'] })).toBe('most rounds');
  expect(describeSetting({ tool: 'pay', path: ['requires', 0, 'where'] })).toBe('earlier call 1, condition');
  expect(describeSetting({ tool: 'hold', path: ['undo', 'args', 'id'] })).toBe('undo, argument “id”');
});

test('exports say what a graph waits for', () => {
  expect(exportMermaid(read('cooling-off'))).toContain('n_cool("cool · 24 hours")');
  expect(exportMermaid(read('quorum'))).toContain('review · 2 approvers');
  const types = exportTypes(compile(read('rail-calls-back')).plan);
  expect(types).toMatch(/export type Events = \{[^}]*settlement: \{[^}]*outcome/);
  expect(types).toContain('tools: Tools; events: Events }');
});

test('a waiver that always holds is not worded as an approval', () => {
  const pay = { effect: 'irreversible', connection: 'bank', approvalWaivedWhen: 'true' };
  expect(describeBuiltInRules('pay', pay, { nodes: [] })[0].sentence).toBe('No call of “Pay” needs approval.');
});
