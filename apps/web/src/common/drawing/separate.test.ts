import type { GraphDocument } from '@interlock/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type CardBox, overlaps, withFoot } from './geometry.ts';
import { layOut } from './place.ts';
import { noteBox } from './scene.ts';
import { separate } from './separate.ts';
import { sketchOf } from './sketch.ts';

const box = (x: number, y: number, more = {}): CardBox => ({ x, y, width: 184, height: 40, foot: 16, ...more });
const separated = (boxes: CardBox[]): CardBox[] => {
  const positions = separate(new Map(boxes.map((one, index) => [String(index), one])));
  return boxes.map((one, index) => ({ ...one, ...positions.get(String(index)) }));
};

test('a card that grows pushes its row right and its column down, and nothing else', () => {
  const grown = box(0, 0, { width: 304, height: 120 });
  expect(separated([grown, box(216, 0), box(0, 80), box(0, 160), box(0, 800), box(-400, 80)])).toEqual([
    ...[grown, box(328, 0), box(0, 160), box(0, 240)],
    ...[box(0, 800), box(-400, 80)],
  ]);
});

test('wherever cards are put, none covers another or its labels, and a second pass moves nothing', () => {
  const steps = (min: number, max: number) => fc.integer({ min, max }).map((count) => count * 8);
  const boxes = fc.record({
    x: steps(-40, 40),
    y: steps(-40, 40),
    width: steps(15, 50),
    height: steps(5, 30),
    foot: steps(2, 8),
  });
  fc.assert(
    fc.property(fc.array(boxes, { maxLength: 12 }), (given) => {
      const apart = separated(given);
      const taken = apart.map(withFoot);
      expect(taken.filter((one) => taken.some((other) => one !== other && overlaps(one, other)))).toEqual([]);
      expect(separated(apart)).toEqual(apart);
    }),
    { seed: 1 },
  );
});

test('a note makes way for a card that has grown into it', () => {
  const graph: GraphDocument = {
    interlock: 1,
    name: 'A',
    nodes: [
      { id: 'tell', kind: 'say', text: 'Hello', label: 'A label that is long enough to need four lines on its card' },
    ],
    edges: [],
    layout: { tell: { x: 0, y: 0 } },
    notes: [{ text: 'Below', x: 0, y: 64 }],
  };
  expect(layOut(graph, sketchOf(graph)).notes.map(noteBox)).toMatchObject([{ x: 216, y: 64 }]);
});
