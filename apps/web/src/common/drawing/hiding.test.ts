import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import { SPINE } from './geometry.ts';
import { leastHiding } from './hiding.ts';
import { layOut } from './place.ts';
import { sketchOf } from './sketch.ts';

const graph: GraphDocument = {
  interlock: 1,
  name: 'A',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ from: 'start', port: 'next', to: 'done' }],
  layout: { start: { x: 0, y: 0 }, done: { x: 0, y: 240 } },
};
const at = (x: number, y: number) => ({ x, y, width: 20, height: 20 });
const [onCard, onEdge, offLeft, clear] = [at(60, 10), at(SPINE - 10, 120), at(-60, 120), at(60, 120)];

test.each([
  ['an edge rather than a card', [onCard, onEdge], onEdge],
  ['nothing rather than an edge', [onEdge, offLeft], offLeft],
  ['nothing, within the graph rather than left of it', [onCard, onEdge, offLeft, clear], clear],
])('what floats over a graph hides %s', (_, places, best) => {
  expect(leastHiding(layOut(graph, sketchOf(graph, graph)), places)).toBe(best);
});
