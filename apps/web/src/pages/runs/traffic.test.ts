import { describe, expect, it } from 'vitest';
import { layersOf, trafficIn } from './traffic.ts';

const inner = { nodes: [{ id: 'pay', kind: 'tool' }], edges: [{ from: 'pay', port: 'ok', to: 'done' }] };
const root = {
  subgraphs: { inner },
  nodes: [
    { id: 'first', kind: 'subgraph', graph: 'inner' },
    { id: 'second', kind: 'subgraph', graph: 'inner' },
  ],
  edges: [
    { from: 'first', port: 'succeeded', to: 'second' },
    { from: 'first', port: '*', to: 'sorry' },
  ],
};
const traffic = {
  nodes: [{ node: 'first' }, { node: 'first/pay' }],
  exits: [
    { node: 'first', port: 'refused', to: 'sorry', count: 2 },
    { node: 'first', port: 'failed', to: 'sorry', count: 3 },
    { node: 'first', port: 'succeeded', to: 'removed', count: 4 },
    { node: 'first', port: 'unknown', count: 1 },
    { node: 'first/pay', port: 'ok', to: 'first/done', count: 7 },
  ],
};

describe('traffic', () => {
  it('adds up on a catch-all edge, and is not painted on an edge that now leads elsewhere', () => {
    const { edges, elsewhere, nodes } = trafficIn(traffic, { prefix: '', graph: root });
    expect([[...edges], elsewhere, [...nodes.keys()]]).toEqual([[['first.*', 5]], 4, ['first']]);
  });

  it('is painted inside each subgraph node that was entered', () => {
    const layers = layersOf(root, traffic);
    expect(layers.map(({ prefix }) => prefix)).toEqual(['', 'first/']);
    expect([...trafficIn(traffic, layers[1]).edges]).toEqual([['pay.ok', 7]]);
  });
});
