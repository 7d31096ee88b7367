import { compile } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import agentAsTool from '../../../../fixtures/graphs/semantics/agent-as-tool.json';
import transferJson from '../../../../fixtures/graphs/transfer.json';
import { copyFragment } from './fragment.ts';
import { pasteFragment } from './paste-fragment.ts';
import { callersOf } from './subgraphs.ts';

const transfer = transferJson as unknown as GraphDocument;
const blank: GraphDocument = { interlock: 1, name: 'Blank', nodes: [{ id: 'start', kind: 'start' }], edges: [] };
const HERE = { x: 0, y: 0 };

test('a paste brings the fields and tools that its nodes need, and those that the tools need', () => {
  const { graph } = pasteFragment(blank, copyFragment({ root: transfer, path: [] }, ['execute']), HERE);
  const { verify, requires = [] } = transfer.tools?.execute_transfer ?? {};
  const needed = ['execute_transfer', verify?.tool, ...requires.map(({ tool }) => tool)];
  expect(Object.keys(graph.tools ?? {}).sort()).toEqual(needed.sort());
  expect(graph.state).toHaveProperty('amount');
  expect(graph.state).not.toHaveProperty('message');
});

test('a paste brings the subgraphs that its nodes use', () => {
  const source = agentAsTool as unknown as GraphDocument;
  const everything = source.nodes.map(({ id }) => id);
  const { graph } = pasteFragment(blank, copyFragment({ root: source, path: [] }, everything), HERE);
  expect(graph.subgraphs).toEqual(source.subgraphs);
  expect(graph.nodes.filter(({ kind }) => kind === 'start')).toHaveLength(1);
});

test('in their own graph copies get new ids and their own edges, and share the definitions', () => {
  const { graph, ids } = pasteFragment(
    transfer,
    copyFragment({ root: transfer, path: [] }, ['get_balance', 'funds']),
    HERE,
  );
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
  const { graph } = pasteFragment(other, copyFragment({ root: transfer, path: [] }, ['get_balance', 'funds']), HERE);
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
  const { graph } = pasteFragment(other, copyFragment({ root: { ...transfer, nodes }, path: [] }, ['confirm']), HERE);
  expect(graph.nodes[1]).toMatchObject({ settles: ['execute_transfer_2'] });
  expect(graph.tools?.execute_transfer_2).toMatchObject({ effect: 'irreversible' });
});

/** A graph that runs these subgraphs one after another. */
function running(names: string[], subgraphs?: GraphDocument['subgraphs']): GraphDocument {
  const ids = [...names.map((name) => `run_${name}`), 'done'];
  return {
    ...blank,
    nodes: [
      ...blank.nodes,
      ...names.map((graph) => ({ id: `run_${graph}`, kind: 'subgraph' as const, graph })),
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: ids.map((to, index) => ({ from: ids[index - 1] ?? 'start', port: index ? 'succeeded' : 'next', to })),
    ...(subgraphs && { subgraphs }),
  };
}

const nested = running(['a'], { a: running(['b']), b: running(['c']), c: running([]), unused: running([]) });
const errorsOf = (graph: GraphDocument) =>
  compile(graph).diagnostics.filter(({ code }) => code === 'unknown-reference');

test.each([
  [[], 'run_a', ['a', 'b', 'c']],
  [['a'], 'run_b', ['b', 'c']],
])('a paste from %j brings the subgraphs that its subgraphs use', (path, id, expected) => {
  const { graph } = pasteFragment(blank, copyFragment({ root: nested, path }, [id]), HERE);
  expect(Object.keys(graph.subgraphs ?? {})).toEqual(expected);
  expect(errorsOf(graph)).toEqual([]);
});

test('a copy inside a subgraph shares the subgraphs of the graph around it', () => {
  const place = { root: nested, path: ['a'] };
  const { graph } = pasteFragment(running(['b']), copyFragment(place, ['run_b']), HERE, place);
  expect(graph.subgraphs).toBeUndefined();
  expect(graph.nodes.at(-1)).toMatchObject({ id: 'run_b_2', graph: 'b' });
});

test('two subgraphs of one name both come along, and keep their callers', () => {
  const [inner, outer] = ['inner', 'outer'].map((name) => ({ ...running([]), name }));
  const root = running(['a'], { a: running(['b', 'c'], { c: inner }), b: running(['c']), c: outer });
  const { nodes, subgraphs } = copyFragment({ root, path: ['a'] }, ['run_b', 'run_c']);
  expect(nodes).toMatchObject([{ graph: 'b' }, { graph: 'c_2' }]);
  expect(subgraphs).toMatchObject({ b: running(['c']), c: outer, c_2: inner });
});

test('the way into a subgraph goes through the nodes that run it, wherever it is defined', () => {
  expect(callersOf(nested, ['b'], [])).toEqual([
    { path: [], node: 'run_a' },
    { path: ['a'], node: 'run_b' },
  ]);
  const both = { ...nested, ...running(['a', 'b']) };
  expect(callersOf(both, ['b'], ['run_b'])).toEqual([{ path: [], node: 'run_b' }]);
  expect(callersOf(nested, ['unused'], [])).toBeUndefined();
});
