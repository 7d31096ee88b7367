import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json';
import { approvalFix } from './approvals.ts';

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
