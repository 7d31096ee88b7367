import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../compile/compile.ts';
import { runScenario } from '../simulate/expect.ts';
import { describeCondition } from './conditions.ts';
import { authorsNoteOf, describeRule, describeRuleOfVerdict } from './rules.ts';

const transfer = JSON.parse(
  readFileSync(new URL('../../../../fixtures/graphs/transfer.json', import.meta.url), 'utf8'),
);

test('the rules of the transfer graph read as sentences', () => {
  expect(transfer.rules.map((rule) => describeRule(rule, transfer))).toEqual([
    'Before execute_transfer, require that the call’s amount is at most balance.',
    'Before execute_transfer, require that “Fraud score” passed and risk is not “fraud”.',
    'Before execute_transfer, when payee_known is false, require that “Verify the code” passed.',
    'Before execute_transfer, require that the number of execute_transfer calls is 0.',
  ]);
});

const graph = {
  state: { items: { type: 'array' }, name: { type: 'string' } },
  nodes: [
    { id: 'first', kind: 'interrupt', label: 'Review' },
    { id: 'second', kind: 'interrupt', label: 'Review' },
    { id: 'disguised', kind: 'interrupt', label: 'first” or “second' },
    { id: 'route', kind: 'router', label: 'Route' },
  ],
};

test.each([
  ['a > 1 && (b || !c)', 'a is more than 1 and (b is true or c is false)'],
  ['a > 1 && b || c', '(a is more than 1 and b is true) or c is true'],
  ['-1.5 <= args.fee.amount', '-1.5 is at most the call’s fee.amount'],
  ['size(items) > size(name)', 'the number of items is more than the size of name'],
  ["passed('first.approved')", '“first” passed'],
  ["passed('disguised.approved')", '“disguised” passed'],
  ["passed('route.ok')", '“Route” last left by ok'],
  ["!visited('gone')", 'the missing node gone has not run'],
])('%s reads as: %s', (source, words) => {
  expect(describeCondition(source, graph)).toBe(words);
});

test.each([
  '!(a > 1)',
  '!(a && b)',
  '!!a',
  'a * 2 > 199 && b',
  "name == 'x” or name is “y'",
  'a ? b : c',
  'items.all(item, item > 0)',
  'a > 25k',
])('%s has no exact words, and is quoted', (source) => {
  expect(describeCondition(source, graph)).toBe(`\`${source}\` holds`);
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
  const broken = 'The rule "cap" is broken. On reaching “done”, require that amount is at most 100.';
  expect(messageOf({ description: 'At most 50.' })).toBe(`${broken} Author’s note: “At most 50.”`);
  expect(messageOf({ description: 'pay needs “Manager” when its amount is above 50.' })).toBe(broken);
});

test('a verdict’s id leads to the sentence of a built-in rule, or of a subgraph’s', () => {
  expect(describeRuleOfVerdict(compile(transfer).plan, 'approval:execute_transfer')).toMatch(
    /^A person sees and approves each call of execute_transfer, unless .* is less than 50000/,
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
