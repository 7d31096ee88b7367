import type { Point } from '@interlock/shared';
import { type Box, boundsOf, type CardBox, GRID, overlaps, segmentsOf } from './geometry.ts';

const BUCKET = 128;

/** The cost of one step on the grid. */
export const COST = {
  /** Following an edge to the same target is cheapest, so that such edges merge. */
  merged: 1,
  free: 1.3,
  nearCard: 0.6,
  crossing: 6,
  alongAnother: 14,
  throughCard: 80,
} as const;

export const cellKey = (x: number, y: number): number => (x / GRID) * 0x100000 + y / GRID;

/** Gives the cost of passing each point of the grid, from the cards and the edges routed so far. */
export class CostGrid {
  private readonly buckets = new Map<number, CardBox[]>();
  /**
   * The bundle of the edge that passes each point: the first map for horizontal segments, the second for vertical ones.
   */
  private readonly lanes = [new Map<number, string>(), new Map<number, string>()] as const;

  constructor(cards: Iterable<CardBox>) {
    for (const card of cards) {
      const reach = {
        x: card.x - 2 * GRID,
        y: card.y - GRID,
        width: card.width + 4 * GRID,
        height: card.height + card.foot + GRID,
      };
      for (const key of bucketsOf(reach)) this.buckets.set(key, [...(this.buckets.get(key) ?? []), card]);
    }
  }

  costAt(x: number, y: number, vertical: boolean, bundle: string): number {
    const key = cellKey(x, y);
    const [along, across] = [this.lanes[vertical ? 1 : 0].get(key), this.lanes[vertical ? 0 : 1].get(key)];
    let cost: number = along === undefined ? COST.free : along === bundle ? COST.merged : COST.alongAnother;
    if (across !== undefined && across !== bundle && along !== bundle) cost += COST.crossing;
    for (const card of this.buckets.get(bucketKey(x, y)) ?? []) {
      const aside = Math.max(card.x - x, x - card.x - card.width);
      if (aside > 2 * GRID || y < card.y - GRID || y > card.y + card.height + card.foot) continue;
      cost += aside <= GRID && y >= card.y ? COST.throughCard : COST.nearCard;
    }
    return cost;
  }

  /** Whether a line passes through a card. */
  blocks(points: readonly Point[]): boolean {
    return segmentsOf(points).some((segment) => {
      const stretch = boundsOf(segment);
      return bucketsOf(stretch).some((key) => this.buckets.get(key)?.some((card) => overlaps(card, stretch)));
    });
  }

  lay(points: readonly Point[], bundle: string): void {
    for (const segment of segmentsOf(points)) {
      const { x, y, width, height } = boundsOf(segment);
      const lane = this.lanes[width ? 0 : 1];
      for (let along = 0; along <= width + height; along += GRID) {
        const key = width ? cellKey(x + along, y - (y % GRID)) : cellKey(x, y - (y % GRID) + along);
        if (!lane.has(key)) lane.set(key, bundle);
      }
    }
  }
}

const bucketKey = (x: number, y: number): number => Math.floor(x / BUCKET) * 0x100000 + Math.floor(y / BUCKET);

function bucketsOf({ x, y, width, height }: Box): number[] {
  const keys: number[] = [];
  for (let column = Math.floor(x / BUCKET); column * BUCKET <= x + width; column++) {
    for (let row = Math.floor(y / BUCKET); row * BUCKET <= y + height; row++) {
      keys.push(bucketKey(column * BUCKET, row * BUCKET));
    }
  }
  return keys;
}
