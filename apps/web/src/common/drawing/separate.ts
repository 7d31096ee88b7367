import type { Point } from '@interlock/shared';
import { type CardBox, GRID, ROW_GAP } from './geometry.ts';
import type { Positions } from './scene.ts';

/** Cards closer than this count as overlapping, since no edge could pass between them. */
const LEAST_GAP = 2 * GRID;
/** Cards whose tops are closer than this stand in one row, and so make way sideways. */
const ROW_BAND = 3 * GRID;

/**
 * Moves overlapping cards apart: to the right within a row, and otherwise down. Cards keep their order, and one that
 * nothing touches stays where it is. The boxes must lie on the grid.
 */
export function separate(boxes: ReadonlyMap<string, CardBox>): Positions {
  const cards = [...boxes].map(([id, box]) => ({ id, ...box }));
  sweep(
    cards,
    'x',
    ({ width }) => width,
    () => ROW_BAND,
  );
  sweep(
    cards,
    'y',
    ({ height, foot }) => height + foot,
    ({ width }) => width + LEAST_GAP,
  );
  return new Map(cards.map(({ id, x, y }) => [id, { x, y }]));
}

/** Goes through the cards along one axis, and pushes each past the earlier ones that lie in its lanes of the grid. */
function sweep(
  cards: CardBox[],
  axis: keyof Point,
  length: (card: CardBox) => number,
  breadth: (card: CardBox) => number,
): void {
  const across = axis === 'x' ? 'y' : 'x';
  const ends = new Map<number, number>();
  for (const card of cards.toSorted((a, b) => a[axis] - b[axis])) {
    const [first, count] = [card[across] / GRID, breadth(card) / GRID];
    let end = -Infinity;
    for (let lane = 0; lane < count; lane++) end = Math.max(end, ends.get(first + lane) ?? end);
    if (card[axis] < end + LEAST_GAP) card[axis] = end + ROW_GAP;
    for (let lane = 0; lane < count; lane++) ends.set(first + lane, card[axis] + length(card));
  }
}
