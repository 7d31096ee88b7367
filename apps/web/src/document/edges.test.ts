import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import { connect, insertAfter } from './edges.ts';
import { newNode } from './new-node.ts';
import { addNode, removeNodes } from './nodes.ts';

const graph: GraphDocument = {
  interlock: 1,
  name: 'Two nodes',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'end', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'end' }],
};

test('wiring a port again redirects its edge, and wiring it as it is changes nothing', () => {
  const edge = { from: 'start', port: 'next', to: 'other' };
  expect(connect(graph, edge).edges).toEqual([edge]);
  expect(connect(graph, { ...edge, to: 'end' })).toBe(graph);
});

test('a node inserted on an edge leads on to where the edge led', () => {
  const loop = newNode(graph, 'loop');
  expect(insertAfter(addNode(graph, loop, { x: 0, y: 0 }), { from: 'start', port: 'next' }, loop.id).edges).toEqual([
    { from: 'start', port: 'next', to: 'loop' },
    { from: 'loop', port: 'again', to: 'end' },
  ]);
});

test('a new node gets an id that is free', () => {
  expect(newNode(graph, 'end').id).toBe('end_2');
});

test('a node is removed with its edges and its position', () => {
  const placed = { ...graph, layout: { start: { x: 0, y: 0 }, end: { x: 0, y: 80 } } };
  expect(removeNodes(placed, ['end'])).toEqual({
    ...graph,
    nodes: [graph.nodes[0]],
    edges: [],
    layout: { start: { x: 0, y: 0 } },
  });
});
