import { type GraphDocument, KINDS } from '@interlock/shared';
import { expect, test } from 'vitest';
import { connect } from './edges.ts';
import { canFollow, insertNode } from './insert-node.ts';
import { newNode } from './new-node.ts';
import { removeNodes } from './nodes.ts';

const graph: GraphDocument = {
  interlock: 1,
  name: 'Two nodes',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'end', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'end' }],
};

const EXIT = { from: 'start', port: 'next' };

test('wiring a port again redirects its edge, and wiring it as it is changes nothing', () => {
  const edge = { from: 'start', port: 'next', to: 'other' };
  expect(connect(graph, edge).edges).toEqual([edge]);
  expect(connect(graph, { ...edge, to: 'end' })).toBe(graph);
});

test('a node inserted on an edge leads on to where the edge led', () => {
  const loop = newNode(graph, 'loop');
  expect(insertNode(graph, EXIT, loop).edges).toEqual([
    { from: 'start', port: 'next', to: 'loop' },
    { from: 'loop', port: 'again', to: 'end' },
  ]);
});

test('no kind of node cuts off what follows the edge that it is put on', () => {
  expect(KINDS.filter((kind) => !canFollow(graph, EXIT, { kind }))).toEqual(['start', 'end']);
  for (const kind of KINDS.filter((one) => canFollow(graph, EXIT, { kind: one }))) {
    const reached = new Set(['start']);
    const { edges } = insertNode(graph, EXIT, newNode(graph, kind));
    for (const id of reached) for (const { from, to } of edges) if (from === id) reached.add(to);
    expect(reached, kind).toContain('end');
  }
});

test('a fan-out that is put on an edge brings its join', () => {
  expect(insertNode(graph, EXIT, newNode(graph, 'fanout')).edges.slice(1)).toEqual([
    { from: 'fanout', port: 'first', to: 'join' },
    { from: 'fanout', port: 'second', to: 'join' },
    { from: 'join', port: 'ok', to: 'end' },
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
