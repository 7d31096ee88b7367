import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import agentAsTool from '../../../../fixtures/graphs/semantics/agent-as-tool.json';
import transferJson from '../../../../fixtures/graphs/transfer.json';
import { copyFragment } from './fragment.ts';
import { pasteFragment } from './paste-fragment.ts';

const transfer = transferJson as unknown as GraphDocument;
const blank: GraphDocument = { interlock: 1, name: 'Blank', nodes: [{ id: 'start', kind: 'start' }], edges: [] };
const HERE = { x: 0, y: 0 };

test('a paste brings the fields and tools that its nodes need, and those that the tools need', () => {
  const { graph } = pasteFragment(blank, copyFragment(transfer, ['execute']), HERE);
  const { verify, requires = [] } = transfer.tools?.execute_transfer ?? {};
  const needed = ['execute_transfer', verify?.tool, ...requires.map(({ tool }) => tool)];
  expect(Object.keys(graph.tools ?? {}).sort()).toEqual(needed.sort());
  expect(graph.state).toHaveProperty('amount');
  expect(graph.state).not.toHaveProperty('message');
});

test('a paste brings the subgraphs that its nodes use', () => {
  const source = agentAsTool as unknown as GraphDocument;
  const everything = source.nodes.map(({ id }) => id);
  const { graph } = pasteFragment(blank, copyFragment(source, everything), HERE);
  expect(graph.subgraphs).toEqual(source.subgraphs);
  expect(graph.nodes.filter(({ kind }) => kind === 'start')).toHaveLength(1);
});

test('in their own graph copies get new ids and their own edges, and share the definitions', () => {
  const { graph, ids } = pasteFragment(transfer, copyFragment(transfer, ['get_balance', 'funds']), HERE);
  expect(ids).toEqual(['get_balance_2', 'funds_2']);
  expect(graph.edges).toEqual([...transfer.edges, { from: 'get_balance_2', port: 'ok', to: 'funds_2' }]);
  expect(graph.tools).toBe(transfer.tools);
  expect(graph.state).toBe(transfer.state);
});

test('a name that means something else in the other graph is not taken over', () => {
  const other: GraphDocument = {
    ...blank,
    state: { balance: { type: 'string' } },
    tools: { check_balance: { effect: 'irreversible', connection: 'other' } },
  };
  const { graph } = pasteFragment(other, copyFragment(transfer, ['get_balance', 'funds']), HERE);
  expect(graph).toMatchObject({ state: other.state, tools: other.tools });
  expect(graph.tools?.check_balance_2).toMatchObject({ effect: 'read', operation: 'check_balance' });
  expect(graph.nodes.slice(1)).toMatchObject([
    { tool: 'check_balance_2' },
    { cases: [{ when: 'amount > balance_2' }] },
  ]);
});

test('a pasted node brings the tool that it settles, and follows it to a new name', () => {
  const nodes = transfer.nodes.map((node) =>
    node.id === 'confirm' ? { ...node, settles: ['execute_transfer'] } : node,
  );
  const other: GraphDocument = { ...blank, tools: { execute_transfer: { effect: 'read', connection: 'other' } } };
  const { graph } = pasteFragment(other, copyFragment({ ...transfer, nodes }, ['confirm']), HERE);
  expect(graph.nodes[1]).toMatchObject({ settles: ['execute_transfer_2'] });
  expect(graph.tools?.execute_transfer_2).toMatchObject({ effect: 'irreversible' });
});
