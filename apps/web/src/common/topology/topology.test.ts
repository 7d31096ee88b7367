import { expect, test } from 'vitest';
import agent from '../../../../../templates/transfer-agent.json' with { type: 'json' };
import { graphWith, toolWith } from './testing.ts';
import { topologyOf } from './topology.ts';

const topologyIn = (root) =>
  topologyOf(
    { root, graph: root },
    root.nodes.find(({ kind }) => kind === 'specialist'),
  );
const texts = (topology, key) => topology.cards.get(key).details.map(({ text }) => text);

test('the transfer agent’s picture tells its order, and above what amount a person is asked', () => {
  const topology = topologyIn(agent);
  expect(topology.orders.map(({ from, to, label }) => `${from} → ${to}: ${label}`)).toEqual([
    'check_payee → fraud_score: same beneficiary',
    'fraud_score → send_otp: same beneficiary',
    'send_otp → verify_otp: same beneficiary',
    'check_balance → execute_transfer: any call',
    'fraud_score → execute_transfer: same amount and beneficiary',
    'verify_otp → execute_transfer: same beneficiary',
    'execute_transfer → notify: any call',
  ]);
  expect(texts(topology, 'verify_otp')).toEqual(['code is fixed to the field “otp”']);
  expect(texts(topology, 'execute_transfer')).toEqual([
    expect.stringMatching(/^A person \(reviewer\) approves when .*amount > 10,000$/),
    expect.stringMatching(/^Only if the number of calls .* is 0$/),
    expect.stringMatching(/^Only if .*amount ≤ [10,]+$/),
    'If in doubt, looked up with Find transfer',
  ]);
});

test('a required tool that the model cannot call says who calls it, or that nothing does', () => {
  const requires = [{ tool: 'find' }, { tool: 'check' }, { tool: 'gone' }];
  const { root } = graphWith(
    { find: toolWith(), check: toolWith(), pay: toolWith([], { requires }) },
    { tools: ['pay'] },
  );
  root.nodes.push({ id: 'look', kind: 'tool', label: 'Look it up', tool: 'find' });
  const topology = topologyIn(root);
  expect(['find', 'check', 'gone'].map((key) => [topology.cards.get(key).isListed, ...texts(topology, key)])).toEqual([
    [false, 'Not the model’s. Called by Look it up'],
    [false, 'Nothing calls it, so what follows stays locked'],
    [false, 'It does not exist any more'],
  ]);
});

test('a subgraph is as grave as the tools that it reaches at any depth, and is not the tool of the same name', () => {
  const tools = { refund: toolWith(), tell: toolWith([], { requires: [{ tool: 'refund' }] }) };
  const { root } = graphWith(tools, { tools: [{ graph: 'refund' }, 'tell'] });
  root.subgraphs = {
    refund: graphWith({}, { tools: [{ graph: 'paying' }] }).root,
    paying: graphWith({ pay: toolWith([], { effect: 'irreversible' }) }).root,
  };
  const topology = topologyIn(root);
  expect(topology.cards.get('refund')).toMatchObject({ type: 'subgraph', effect: 'irreversible' });
  expect(texts(topology, 'refund')).toEqual(['A subgraph that calls Pay']);
  expect(topology.cards.get(topology.orders[0].from)).toMatchObject({ type: 'tool', name: 'refund', isListed: false });
});

test('an edge says how old the earlier call may be and what it must show, and a card its quota and its undo', () => {
  const write = { effect: 'write', connection: 'shop' };
  const requires = [{ tool: 'look', same: ['id'], withinMs: 300_000, where: "earlier.result.status == 'pending'" }];
  const topology = topologyIn({
    tools: {
      look: { ...write, effect: 'read' },
      hold: { ...write, requires, sendWithinMs: 1000, undo: { tool: 'release' } },
    },
    quotas: { few: { tools: ['hold'], max: 3 } },
    nodes: [{ id: 'desk', kind: 'specialist', instructions: '', tools: ['look', 'hold'] }],
  });
  expect(topology.orders[0].label).toBe(
    'same id, at most 5 minutes old, where the earlier result’s status is “pending”',
  );
  expect(texts(topology, 'hold')).toEqual([
    'At most 3 calls in one run',
    'Sent within 1 second, or not at all',
    'Undone by Release',
  ]);
});
