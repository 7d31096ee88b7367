import type { GraphDocument } from '@interlock/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json';
import { applyChanges, diff, invert } from './changes.ts';
import { addDefinition, addField, addTool, removeDefinition, setInput } from './definitions.ts';
import { connect } from './edges.ts';
import { moveNodes, removeNodes } from './nodes.ts';
import { addNote, changeNote } from './notes.ts';
import { changeAt } from './path.ts';
import { renameField } from './rename-field.ts';
import { renameNode } from './rename-graph-parts.ts';

type Edit = (graph: GraphDocument) => GraphDocument;

const addNode = (graph, node, at) => moveNodes({ ...graph, nodes: [...graph.nodes, node] }, [[node.id, at]]);

const base: GraphDocument = addDefinition(
  { ...(transfer as GraphDocument), layout: {}, notes: [0, 100].map((x) => ({ text: 'Check', x, y: 0 })) },
  'subgraph',
  'inner',
);
const label =
  (id: string, text: string): Edit =>
  (graph) => ({ ...graph, nodes: graph.nodes.map((node) => (node.id === id ? { ...node, label: text } : node)) });
const inInner =
  (edit: Edit): Edit =>
  (graph) =>
    changeAt(graph, ['inner'], edit);
const changesOf = (edit: Edit, graph = base) => diff(graph, edit(graph));

/** No two of these touch the same id. */
const EDITS: Record<string, Edit> = {
  'label a node': label('route', 'Sort'),
  'label another node': label('execute', 'Pay'),
  'add a node': (graph) => addNode(graph, { id: 'hello', kind: 'say', text: 'Hello' }, { x: 0, y: 0 }),
  'remove a node': (graph) => removeNodes(graph, ['sent']),
  'move a card': (graph) => moveNodes(graph, [['route', { x: 8, y: 8 }]]),
  'redirect an edge': (graph) => connect(graph, { from: 'start', port: 'next', to: 'execute' }),
  'add an edge': (graph) => connect(graph, { from: 'route', port: 'extra', to: 'execute' }),
  'add a tool': (graph) => addTool(graph, 'refund', 'write'),
  'remove a tool': (graph) => removeDefinition(graph, 'tool', 'send_otp'),
  'add a field': (graph) => addField(graph, 'memo', { type: 'string' }),
  'add an input': (graph) => setInput(graph, 'amount', true),
  'add a rule': (graph) => addDefinition(graph, 'rule', 'fresh'),
  'remove a rule': (graph) => removeDefinition(graph, 'rule', 'enough-funds'),
  'add a scenario': (graph) => ({ ...graph, scenarios: [...graph.scenarios, { name: 'Fresh' }] }),
  'change a scenario': (graph) => ({ ...graph, scenarios: graph.scenarios.with(0, { name: graph.scenarios[0].name }) }),
  'write in a note': (graph) => changeNote(graph, 0, { text: 'Checked' }),
  'move another note': (graph) => changeNote(graph, 1, { x: 200 }),
  'rename the graph': (graph) => ({ ...graph, name: 'Payments' }),
  'give a subgraph its first tool': inInner((graph) => addTool(graph, 'first', 'read')),
  'give it another': inInner((graph) => addTool(graph, 'second', 'read')),
};
const PAIRS = Object.keys(EDITS).flatMap((a, index, names) => names.slice(index + 1).map((b) => [a, b]));

test('edits to different things commute, and both take effect', () => {
  for (const [a, b] of PAIRS) {
    const [first, second] = [changesOf(EDITS[a]), changesOf(EDITS[b])];
    expect(first, a).not.toEqual([]);
    const both = EDITS[b](EDITS[a](base));
    expect(applyChanges(applyChanges(base, first), second), `${a}, then ${b}`).toEqual(both);
    expect(applyChanges(applyChanges(base, second), first), `${b}, then ${a}`).toEqual(both);
  }
});

test('undo takes back only its own change, and redo brings back only that', () => {
  const sorted = (graph: GraphDocument) => ({
    ...graph,
    ...Object.fromEntries(
      ['nodes', 'edges', 'rules'].map((key) => [key, graph[key].map((item) => JSON.stringify(item)).sort()]),
    ),
  });
  for (const [mine, theirs] of PAIRS.flatMap((pair) => [pair, pair.toReversed()])) {
    const changes = changesOf(EDITS[mine]);
    const both = applyChanges(EDITS[mine](base), changesOf(EDITS[theirs]));
    const undone = applyChanges(both, invert(changes));
    expect(sorted(undone), `${mine}, under ${theirs}`).toEqual(sorted(EDITS[theirs](base)));
    expect(sorted(applyChanges(undone, changes)), `${mine}, under ${theirs}`).toEqual(sorted(both));
  }
});

test('two nodes that are added at once are both kept', () => {
  const [a, b] = ['a', 'b'].map((id) => changesOf((graph) => addNode(graph, { id, kind: 'join' }, { x: 0, y: 0 })));
  const added = applyChanges(applyChanges(base, a), b).nodes.slice(base.nodes.length);
  expect(added.map(({ id }) => id).sort()).toEqual(['a', 'b']);
});

test('of two changes to one thing, the one applied last wins', () => {
  const merged = applyChanges(label('route', 'Theirs')(base), changesOf(label('route', 'Mine')));
  expect(merged).toEqual(label('route', 'Mine')(base));
});

test('an edit inside a subgraph that someone has deleted does not bring back a part of it', () => {
  const deleted = removeDefinition(base, 'subgraph', 'inner');
  expect(applyChanges(deleted, changesOf(EDITS['give it another'])).subgraphs?.inner).toBeUndefined();
});

test('what a change leaves alone keeps its identity, and undo gives back the very node', () => {
  const edited = label('route', 'Sort')(base);
  const undone = applyChanges(edited, invert(diff(base, edited)));
  for (const key of ['edges', 'tools', 'state', 'subgraphs']) expect(undone[key]).toBe(base[key]);
  for (const [index, node] of undone.nodes.entries()) expect(node).toBe(base.nodes[index]);
});

test('a copy of a document has no changes', () => {
  expect(diff(base, structuredClone(base))).toEqual([]);
});

test('undo and redo are exact, to the order of keys, after any edits', () => {
  const reversed = (map: object) => Object.fromEntries(Object.entries(map).reverse());
  const awkward: Edit[] = [
    (graph) => ({ ...graph, nodes: graph.nodes.toReversed() }),
    (graph) => ({ ...graph, nodes: [graph.nodes[2], ...graph.nodes] }),
    (graph) => ({ ...graph, nodes: [...graph.nodes.slice(1), graph.nodes[0]] }),
    (graph) => ({ ...graph, tools: reversed(graph.tools) }),
    (graph) => reversed(graph) as GraphDocument,
    (graph) => ({ ...graph, state: { ...graph.state, ['__proto__']: {} } }),
    (graph) => ({ ...graph, subgraphs: undefined }),
    (graph) => ({ ...graph, layout: undefined }),
    (graph) => addNote(graph, { text: 'On top of another', x: 0, y: 0 }),
    (graph) => renameNode(graph, [], 'route', 'sort'),
    (graph) => renameField(graph, [], 'amount', 'sum'),
  ];
  const edits = fc.array(fc.constantFrom(...Object.values(EDITS), ...awkward), { maxLength: 4 });
  fc.assert(
    fc.property(edits, edits, (earlier, later) => {
      const before = earlier.reduce((graph, edit) => edit(graph), base);
      const after = later.reduce((graph, edit) => edit(graph), before);
      const changes = diff(before, after);
      expect(JSON.stringify(applyChanges(before, changes))).toBe(JSON.stringify(after));
      expect(JSON.stringify(applyChanges(after, invert(changes)))).toBe(JSON.stringify(before));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('undo and redo are exact in a draft that repeats ids, even those that look like the id of a repeat', () => {
  const id = fc.constantFrom('a', 'b', 'a #1', 'a #2', '', '__proto__');
  const nodes = fc.array(fc.record({ id, label: fc.constantFrom('One', 'Two') }), { maxLength: 7 });
  fc.assert(
    fc.property(nodes, nodes, (earlier, later) => {
      const [before, after] = [earlier, later].map((nodes) => ({ ...base, nodes }));
      const changes = diff(before, after);
      expect(applyChanges(before, changes).nodes).toEqual(later);
      expect(applyChanges(after, invert(changes)).nodes).toEqual(earlier);
    }),
    { seed: 1, numRuns: 300 },
  );
});
