import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../compile/compile.ts';
import { runScenario } from '../simulate/expect.ts';
import { authorsNoteOf, describeRule, describeRuleOfVerdict } from './rules.ts';

const transfer = JSON.parse(
  readFileSync(new URL('../../../../fixtures/graphs/transfer.json', import.meta.url), 'utf8'),
);

test('the rules of the transfer graph read as sentences', () => {
  expect(transfer.rules.map((rule) => describeRule(rule, transfer))).toEqual([
    'Before “Execute transfer”, require that the call’s amount is at most balance.',
    'Before “Execute transfer”, require that “Fraud score” passed and risk is not “fraud”.',
    'Before “Execute transfer”, when payee known is no, require that “Verify the code” passed.',
    'Before “Execute transfer”, require that the number of calls of “Execute transfer” is 0.',
  ]);
});

test.each([
  'pay needs “Manager” when its amount is above 10000.',
  'One run calls pay at most once.',
  '“Check” comes before pay.',
  '“Check” comes before “Pay out”.',
])('a description that the editor generated is no author’s note: %s', (description) => {
  expect(authorsNoteOf({ description })).toBeUndefined();
});

const ending = (rule) => ({
  interlock: 1,
  name: 'Ends',
  state: { amount: { type: 'integer', default: 40000 } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'done' }],
  rules: [{ id: 'cap', at: { node: 'done' }, require: 'amount <= 100', ...rule }],
});

test('a blocked run says what the rule checks, and marks a description as its author’s note', () => {
  const messageOf = (rule) => runScenario(compile(ending(rule)).plan, { name: '' }).result.problem.message;
  const broken = 'A rule is broken. On reaching “Done”, require that amount is at most 100.';
  expect(messageOf({ description: 'At most 50.' })).toBe(`${broken} Author’s note: “At most 50.”`);
  expect(messageOf({ description: 'pay needs “Manager” when its amount is above 50.' })).toBe(broken);
});

test('a verdict’s id leads to the sentence of a built-in rule, or of a subgraph’s', () => {
  expect(describeRuleOfVerdict(compile(transfer).plan, 'approval:execute_transfer')).toMatch(
    /^A person sees and approves each call of “Execute transfer”, unless .* is less than 50,000/,
  );
  const outer = ending({ require: 'amount > 0' });
  const { plan } = compile({
    ...outer,
    nodes: [...outer.nodes, { id: 'run', kind: 'subgraph', graph: 'inner' }],
    edges: [
      { from: 'start', port: 'next', to: 'run' },
      { from: 'run', port: 'succeeded', to: 'done' },
    ],
    subgraphs: { inner: ending() },
  });
  expect(describeRuleOfVerdict(plan, 'cap')).toContain('amount is more than 0');
  expect(describeRuleOfVerdict(plan, 'run/cap')).toContain('amount is at most 100');
});
