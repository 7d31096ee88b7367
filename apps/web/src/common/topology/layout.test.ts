import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crosses, inflate, overlaps, segmentsOf } from '../drawing/geometry.ts';
import { layOut } from './layout.ts';
import { graphWith, toolWith } from './testing.ts';
import { topologyOf } from './topology.ts';

const ARGS = ['amount', 'beneficiary_account_number', 'currency', 'reference'];

/** Each pair is the number of an earlier tool and that of a later one. */
function draw(count: number, pairs: [number, number][]) {
  const tools = Array.from({ length: count }, (_, index) => {
    const requires = pairs.flatMap(([from, to]) =>
      to === index ? { tool: `t${from}`, same: ARGS.slice(0, from % 5) } : [],
    );
    return [`t${index}`, toolWith(ARGS, { requires, effect: index % 3 ? 'read' : 'irreversible' })];
  });
  const { root, specialist } = graphWith(Object.fromEntries(tools));
  return layOut(topologyOf({ root, graph: root }, specialist));
}

function faultsOf({ cards, orders, unordered }) {
  const shapes = [...cards.map(({ key, box }) => [key, box]), ...orders.map(({ id, labelBox }) => [id, labelBox])];
  const faults = shapes.flatMap(([name, box], index) =>
    shapes.slice(0, index).flatMap(([other, its]) => (overlaps(box, its) ? `${name} lies on ${other}` : [])),
  );
  for (const { id, points } of orders) {
    if (segmentsOf(points).some(([a, b]) => a.x !== b.x && a.y !== b.y)) faults.push(`${id} is slanted`);
    if (unordered && crosses(points, unordered)) faults.push(`${id} crosses the frame`);
    for (const [name, box] of shapes)
      if (name !== id && crosses(points, inflate(box, -1))) faults.push(`${id} crosses ${name}`);
  }
  return faults;
}

test('no card, label or edge lies on a card or a label, even where tools require each other', () => {
  const pairs = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 20 });
  fc.assert(
    fc.property(pairs, (chosen) => {
      const scene = draw(12, chosen);
      expect([scene.cards.length, scene.orders.length]).toEqual([12, chosen.length]);
      expect(faultsOf(scene)).toEqual([]);
    }),
    { seed: 15, numRuns: 200 },
  );
});

test('a tool stands one stage below the latest that it requires, and one with no order stands in the frame', () => {
  const { cards, stages, unordered } = draw(5, [
    [3, 1],
    [1, 0],
    [3, 0],
    [2, 0],
  ]);
  const stageOf = ({ box }) => stages.findIndex(({ y }) => y > box.y && y < box.y + box.height) + 1;
  expect(cards.slice(0, 4).map((card) => `${card.key} ${stageOf(card)}`)).toEqual(['t3 1', 't2 1', 't1 2', 't0 3']);
  expect(cards.filter(({ box }) => overlaps(box, unordered)).map(({ key }) => key)).toEqual(['t4']);
});
