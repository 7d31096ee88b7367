import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json';
import { approvalFix } from './approvals.ts';
import { Draft } from './patterns/draft.ts';
import { approvalAbove, likelyAmount } from './patterns/patterns.ts';

const refund = (approval = {}) => ({
  ...transfer,
  state: { amount: { type: 'integer' } },
  inputs: ['amount'],
  tools: {
    refund: {
      effect: 'irreversible',
      connection: 'shop',
      input: { type: 'object', properties: { amount: { type: 'integer' } } },
    },
  },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', label: 'Manager', question: 'Refund?', ...approval },
    { id: 'pay', kind: 'tool', tool: 'refund', args: { amount: 'amount' } },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'pay' },
    { from: 'pay', port: 'ok', to: 'done' },
  ],
  rules: [],
  scenarios: [],
});

function statusOf(graph) {
  const replies = { ask: [{ port: 'approved' }], pay: [{ port: 'ok', value: {} }] };
  return simulate(compile(graph).plan, { name: 'Approved', input: { amount: 5 }, replies }).result.status;
}

test.each([
  [{}, 'Let “Manager” show amount and approve refund'],
  [{ shows: ['amount'] }, 'Let “Manager” approve refund'],
  [{ authorizes: ['refund'] }, 'Let “Manager” show amount'],
])('an approval with %j is made to count', (approval, label) => {
  const graph = refund(approval);
  const fix = approvalFix(graph, 'refund');
  expect(fix.label).toBe(label);
  expect(statusOf(graph)).toBe('blocked');
  expect(statusOf(fix.apply(graph))).toBe('succeeded');
  expect(approvalFix(fix.apply(graph), 'refund')).toBeUndefined();
});

test('a tool that has an approver gets no second one', () => {
  const graph = refund();
  graph.nodes.push({ id: 'other', kind: 'interrupt', question: 'Sure?', shows: ['amount'], authorizes: ['refund'] });
  expect(approvalFix(graph, 'refund')).toBeUndefined();
});

test('a question that was rejected is not made an approver', () => {
  const graph = refund();
  graph.edges[1].port = 'rejected';
  expect(approvalFix(graph, 'refund')).toBeUndefined();
});

/** A router asks the manager when `when` holds, and otherwise goes straight to the node `otherwise`. */
function routed(when, otherwise) {
  const graph = refund({ shows: ['amount'] });
  graph.state.tries = { type: 'integer', default: 0 };
  graph.nodes.push({ id: 'size', kind: 'router', cases: [{ port: 'large', when }] });
  graph.edges[0].to = 'size';
  graph.edges.push({ from: 'size', port: 'large', to: 'ask' }, { from: 'size', port: 'otherwise', to: otherwise });
  return graph;
}

test.each([
  ['amount > 100', 'pay', ' only above 100', 'args.amount <= 100'],
  ['tries >= 3', 'pay', ' only when tries is at least 3', 'tries < 3'],
  ['amount > 100', 'done', '', undefined],
])('a router that asks if %s, and else leads to %s, waives only what it must', (when, otherwise, words, waiver) => {
  const graph = routed(when, otherwise);
  const { label, apply } = approvalFix(graph, 'refund');
  expect([label, apply(graph).tools.refund.approvalWaivedWhen]).toEqual([
    `Let “Manager” approve refund${words}`,
    waiver,
  ]);
});

test('the approval pattern gives a tool its own limit, and not that of an earlier question', () => {
  const draft = new Draft({ root: routed('amount > 50000', 'pay'), path: [] });
  const met = draft.stepBefore('pay', 'Met');
  draft.wire('size', 'otherwise', met);
  draft.wire('ask', 'approved', met);
  approvalAbove(draft, { from: met, port: 'next' }, 10_000, 'amount');
  expect(draft.graph.tools.refund.approvalWaivedWhen).toBe('args.amount <= 10000');
  expect(draft.graph.nodes.filter(({ authorizes }) => authorizes).map(({ id }) => id)).toEqual(['approval']);
});

test('another number that the call is given is not taken for the amount', () => {
  const graph = refund();
  graph.nodes[2].args.order = 'order';
  expect(likelyAmount(graph, { from: 'ask', port: 'approved' }, ['order', 'total', 'amount'])).toBe('amount');
});
