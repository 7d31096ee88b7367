import { runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { objectOf, readJson, sketch, toolOf } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

/** Gives the verdict on the rule `four-eyes`, after checking that any counterexample replays. */
function verdictOf(document, id = 'four-eyes') {
  const plan = planOf(document);
  const verdict = prove(plan, resources).rules.find((rule) => rule.id === id);
  if (verdict.counterexample) expect(runScenario(plan, verdict.counterexample).failures).toEqual([]);
  return verdict;
}

const INT = { type: 'integer' };
const review = (id, more = {}) => ({
  id,
  kind: 'interrupt',
  question: 'Pay?',
  shows: ['amount'],
  authorizes: ['pay'],
  role: 'reviewer',
  ...more,
});
const PAY = { id: 'pay', kind: 'tool', tool: 'pay', args: { amount: 'amount' } };
const paying = (nodes, edges, least = 2, state = {}) =>
  sketch({ amount: INT, ...state }, nodes, edges, {
    tools: { pay: toolOf('irreversible', { input: objectOf({ amount: INT }) }) },
    rules: [{ id: 'four-eyes', at: { tool: 'pay' }, require: `approvers('pay') >= ${least}` }],
  });

test.each(['quorum', 'two-reviews', 'one-person-twice'])('%s has its verdicts', (name) => {
  const { rules } = prove(planOf(readJson(`fixtures/graphs/time/${name}.json`)), resources);
  const { verdicts } = readJson('fixtures/graphs/time/expected.json')[`${name}.json`];
  expect(Object.fromEntries(rules.map(({ id, verdict }) => [id, verdict]))).toEqual(verdicts);
});

test('one person gives both approvals in the counterexample, which says so', () => {
  const { reason, counterexample } = verdictOf(readJson('fixtures/graphs/time/one-person-twice.json'));
  const replies = [{ port: 'approved', by: 'Person 1' }];
  expect(counterexample.replies).toMatchObject({ maker: replies, checker: replies });
  expect(reason).toContain('because the same person approved at “Maker” and at “Checker”');
});

test('lowering the quorum breaks the rule, and the reason names it', () => {
  const document = readJson('fixtures/graphs/time/quorum.json');
  document.nodes[1].quorum = 1;
  expect(verdictOf(document)).toMatchObject({
    verdict: 'broken',
    reason: expect.stringContaining('because “Review” needs only one person'),
  });
});

test('a service can give an approval that has no role, and does not count', () => {
  const { reason, counterexample } = verdictOf(
    paying([review('a', { role: undefined }), PAY], 'start.next>a a.approved>pay pay.ok>done', 1),
  );
  expect(counterexample.replies.a).toEqual([{ port: 'approved', by: 'service' }]);
  expect(reason).toContain('a service approved');
});

const ROW = 'start.next>a a.approved>b b.approved>pay pay.ok>done';
const FORK = [{ id: 'fork', kind: 'fanout', branches: ['left', 'right'] }, { id: 'meet', kind: 'join' }, PAY];
const FORKED = 'start.next>fork fork.left>a fork.right>b a.approved>meet b.approved>meet meet.ok>pay pay.ok>done';
const LOOP = { id: 'loop', kind: 'loop', max: 500 };
const AGAIN = { id: 'more', kind: 'interrupt', question: 'Enough?' };
/** After `b`, the run may go back to `a` and from there straight on. */
const BACK =
  'start.next>loop loop.again>a a.approved>seen seen.yes>pay seen.otherwise>b b.approved>more more.approved>pay more.rejected>loop pay.ok>done';
const SEEN = { id: 'seen', kind: 'router', cases: [{ port: 'yes', when: "passed('b.approved')" }] };
const [A, B] = [review('a', { notBy: ['b'] }), review('b', { notBy: ['a'] })];

test.each([
  ['a notBy with no roles', 'proved', paying([review('a', { role: undefined }), { ...B, role: undefined }, PAY], ROW)],
  ['a notBy on the earlier approval', 'broken', paying([A, review('b'), PAY], ROW)],
  ['a quorum and one more, kept apart', 'proved', paying([review('a', { quorum: 2 }), B, PAY], ROW, 3)],
  ['a quorum and one more, not kept apart', 'broken', paying([review('a', { quorum: 2 }), review('b'), PAY], ROW, 3)],
  ['two large quorums', 'proved', paying([review('a', { quorum: 5 }), { ...B, quorum: 5 }, PAY], ROW, 10)],
  [
    'three in a row, each barring only the one before',
    'broken',
    paying(
      [review('a'), B, review('c', { notBy: ['b'] }), PAY],
      'start.next>a a.approved>b b.approved>c c.approved>pay pay.ok>done',
      3,
    ),
  ],
  ['an approval that did not show the amount', 'broken', paying([review('a', { shows: [] }), B, PAY], ROW)],
  [
    'an approval that the second approver edits',
    'broken',
    paying([review('a'), { ...B, edits: ['amount'] }, PAY], ROW),
  ],
  [
    'a second call on one quorum',
    'broken',
    paying(
      [review('a', { quorum: 2 }), PAY, { ...PAY, id: 'again' }],
      'start.next>a a.approved>pay pay.ok>again again.ok>done',
    ),
  ],
  ['branches that bar each other', 'proved', paying([A, B, ...FORK], FORKED)],
  ['branches of which the second bars the first', 'broken', paying([review('a'), B, ...FORK], FORKED)],
  ['branches of which the first bars the second', 'broken', paying([A, review('b'), ...FORK], FORKED)],
  [
    'a loop that always asks both in order',
    'proved',
    paying(
      [LOOP, review('a'), B, PAY],
      'start.next>loop loop.again>a a.approved>b b.rejected>loop b.approved>pay pay.ok>done',
    ),
  ],
  [
    'a loop in which the checker can come back as the maker',
    'broken',
    paying([LOOP, review('a'), B, SEEN, AGAIN, PAY], BACK),
  ],
  ['that loop with a notBy both ways', 'proved', paying([LOOP, A, B, SEEN, AGAIN, PAY], BACK)],
  [
    'a loop that waits after both',
    'proved',
    paying(
      [review('a'), B, LOOP, AGAIN, PAY],
      'start.next>a a.approved>b b.approved>loop loop.again>more more.rejected>loop more.approved>pay pay.ok>done',
    ),
  ],
  [
    'a router that counts first',
    'proved',
    paying(
      [review('a'), review('b'), { ...SEEN, cases: [{ port: 'yes', when: "approvers('pay') > 1" }] }, PAY],
      'start.next>a a.approved>b b.approved>seen seen.yes>pay seen.otherwise>done pay.ok>done',
    ),
  ],
])('%s: %s', (_, verdict, document) => {
  expect(verdictOf(document).verdict).toBe(verdict);
});

test.each([
  [['list'], 'proved'],
  [['amount'], 'broken'],
])('a quorum that shows %j before a for-each: %s', (shows, verdict) => {
  const each = [
    { id: 'each', kind: 'foreach', items: 'list', as: 'item', maxItems: 50 },
    { id: 'meet', kind: 'join' },
  ];
  const nodes = [review('a', { quorum: 2, shows }), ...each, { ...PAY, args: { amount: 'item' } }];
  const state = { list: { type: 'array', items: INT }, item: { ...INT, default: 0 } };
  const edges = 'start.next>a a.approved>each each.each>pay pay.ok>meet meet.ok>done';
  expect(verdictOf(paying(nodes, edges, 2, state)).verdict).toBe(verdict);
});

test.each([
  ['two-reviews', 'proved'],
  ['one-person-twice', 'broken'],
])('%s as a subgraph: %s', (name, verdict) => {
  const { scenarios, ...inner } = readJson(`fixtures/graphs/time/${name}.json`);
  const nodes = [{ id: 'sub', kind: 'subgraph', graph: 'inner', args: { amount: '5' } }];
  const document = sketch({}, nodes, 'start.next>sub sub.succeeded>done', { subgraphs: { inner } });
  expect(verdictOf(document, 'sub/four-eyes').verdict).toBe(verdict);
});
