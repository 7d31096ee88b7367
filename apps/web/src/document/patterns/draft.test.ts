import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import overview from '../../../../../templates/overview.json';
import { Draft, parallelErrors } from './draft.ts';
import { approvalAbove, likelyAmount, oneTimeCode, parallelChecks, retry } from './patterns.ts';

const lookUp = (handled: boolean) => ({
  interlock: 1,
  name: 'Look up',
  tools: { find: { effect: 'read', connection: 'shop' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'find', kind: 'tool', tool: 'find' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
    ...(handled ? [{ id: 'sorry', kind: 'end', outcome: 'no_result' }] : []),
  ],
  edges: [
    { from: 'start', port: 'next', to: 'find' },
    { from: 'find', port: 'ok', to: 'done' },
    ...(handled ? [{ from: 'find', port: '*', to: 'sorry' }] : []),
  ],
});

test.each([
  [false, 'refused'],
  [true, 'no_result'],
])('a pattern after a refusal does not make the run succeed (handled: %s)', (handled, status) => {
  const draft = new Draft({ root: lookUp(handled), path: [] });
  approvalAbove(draft, { from: 'find', port: 'refused' }, 100);
  const scenario = { name: 'Refused', input: { amount: 5 }, replies: { find: [{ port: 'refused' }] } };
  expect(simulate(compile(draft.root).plan, scenario).result.status).toBe(status);
});

test('a pattern’s rule is not put on a handler that other failures lead to', () => {
  const draft = new Draft({ root: lookUp(true), path: [] });
  oneTimeCode(draft, { from: 'find', port: 'refused' });
  expect(draft.graph.rules.map(({ at }) => at)).toEqual([{ node: 'code_confirmed' }]);
});

test('an approval of an amount that another branch sets is an error of parallel work', () => {
  const draft = new Draft({ root: overview, path: [] });
  approvalAbove(draft, { from: 'recent', port: 'ok' }, 100, 'balance');
  expect([parallelErrors(overview), parallelErrors(draft.root)]).toEqual([0, 1]);
});

test.each([
  ['checks_passed', (draft, exit) => parallelChecks(draft, exit, ['Stock', 'Address'])],
  ['code_confirmed', oneTimeCode],
  ['call_succeeded', retry],
])('the path goes on from %s, where the rule is checked, so a payment added next comes after the rule', (step, add) => {
  const draft = new Draft({ root: lookUp(false), path: [] });
  expect(add(draft, { from: 'find', port: 'ok' })).toBe(step);
  expect(draft.graph.rules.map(({ at }) => at)).toEqual([{ node: step }]);
  expect(draft.graph.edges).toContainEqual({ from: step, port: 'next', to: 'done' });
});

test('a pattern before an irreversible call has its rule checked at that call', () => {
  const root = { ...lookUp(false), tools: { find: { effect: 'irreversible', connection: 'shop' } } };
  const draft = new Draft({ root, path: [] });
  expect(oneTimeCode(draft, { from: 'start', port: 'next' })).toBe('check_the_code');
  expect(draft.graph.rules.map(({ at }) => at)).toEqual([{ node: 'find' }]);
});

test('a large amount is approved by a reviewer, and not by the user who asked for it', () => {
  const draft = new Draft({ root: lookUp(false), path: [] });
  approvalAbove(draft, { from: 'find', port: 'ok' }, 100);
  expect(draft.graph.nodes.find(({ id }) => id === 'approval').role).toBe('reviewer');
});

test.each([
  [['premium'], 'premium'],
  [['age', 'payout'], 'payout'],
  [['age', 'score'], undefined],
])('of the numbers %j, the amount is taken to be %s', (fields, amount) => {
  expect(likelyAmount(lookUp(false), { from: 'find', port: 'ok' }, fields)).toBe(amount);
});
