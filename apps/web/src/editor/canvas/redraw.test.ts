import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import transfer from '../../../../../fixtures/graphs/transfer.json' with { type: 'json' };
import { redraw } from './redraw.ts';

const graph = transfer as GraphDocument;
const earlier = { graph, root: graph, scene: redraw(graph) };
const changing = (id: string, change: object) => ({
  ...graph,
  nodes: graph.nodes.map((node) => (node.id === id ? { ...node, ...change } : node)),
});

test.each([
  ['a label', changing('route', { label: 'Sort' }), true],
  ['the inputs', { ...graph, inputs: [] }, true],
  ['a note', { ...graph, notes: [{ text: 'Check', x: 0, y: 0 }] }, true],
  ['a label that widens its card', changing('sent', { label: 'Sent to the payee at last' }), false],
  ['a label that wraps', changing('parse', { label: 'Read what the customer has asked for' }), false],
  ['a port', changing('route', { cases: [{ port: 'other', when: 'true' }] }), false],
  ['an outcome', changing('sent', { outcome: 'failed' }), false],
  ['the tools', { ...graph, tools: {} }, false],
])('after an edit of %s the scene is as if drawn afresh', { timeout: 60_000 }, (_, edited, keepsRoutes) => {
  const scene = redraw(edited as GraphDocument, edited as GraphDocument, earlier);
  expect(scene).toEqual(redraw(edited as GraphDocument));
  expect(scene.routes === earlier.scene.routes).toBe(keepsRoutes);
});

test('a card in a subgraph shows that a subgraph outside it has become irreversible', () => {
  const inner = { interlock: 1, name: 'Inner', nodes: [{ id: 'run', kind: 'subgraph', graph: 'other' }], edges: [] };
  const rootWith = (other: object) => ({ ...graph, subgraphs: { inner, other } });
  const [before, after] = [rootWith({ ...graph, tools: {} }), rootWith(graph)];
  const scene = redraw(inner, after, { graph: inner, root: before, scene: redraw(inner, before) });
  expect(scene.cards.get('run')?.hue).toBe('irreversible');
});
