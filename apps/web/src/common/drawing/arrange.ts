import { kindOf, type Point } from '@interlock/shared';
import { portX } from './cards.ts';
import { COLUMN_GAP, rowsOf, wrapIntoColumns } from './columns.ts';
import { CARD_GAP, GRID, ROW_GAP, SPINE } from './geometry.ts';
import type { Positions, Sketch } from './scene.ts';
import { groupBy, type Link } from './structure.ts';

/** The gap between an edge and a card that it passes. */
const EDGE_GAP = 3 * GRID;
/** The extra room beside a loop's cards, for the edge that leads back up. */
const LOOP_ROOM = 2 * GRID;

/** Lays out the cards in rows from top to bottom, wrapped into columns. Edges are routed separately, afterwards. */
export function arrange(sketch: Sketch): Positions {
  const positions = new Map<string, Point>();
  let left = 0;
  for (const ids of wrapIntoColumns(sketch)) {
    const column = new Column(sketch, ids);
    for (const [id, { x, y }] of column.positions) positions.set(id, { x: left + x, y });
    left += column.width + COLUMN_GAP;
  }
  return positions;
}

/**
 * Lays out one column. Cards joined by main edges form a straight vertical line. The first line is leftmost, and each
 * later line hangs from the port that leads to it, as far left as the earlier lines allow.
 */
class Column {
  readonly positions = new Map<string, Point>();
  width = 0;
  private readonly cards: Sketch['cards'];
  private readonly rows: Map<string, number>;
  private readonly outgoing: Map<string, Link[]>;
  private readonly incoming: Map<string, Link[]>;
  /** For each row, the leftmost x that is still free. */
  private readonly free: number[] = [];
  /** The y of each row, which leaves room for the tallest card of the row above. */
  private readonly tops = [0];

  constructor({ cards, outgoing }: Sketch, ids: string[]) {
    this.cards = cards;
    this.rows = rowsOf(ids, outgoing);
    const links = ids
      .flatMap((id) => outgoing.get(id) ?? [])
      .filter(({ role, to }) => role !== 'loop' && this.rows.has(to));
    this.outgoing = groupBy(links, ({ from }) => from);
    this.incoming = groupBy(links, ({ to }) => to);
    const heights: number[] = [];
    for (const [id, row] of this.rows) {
      const { height = 0, foot = 0 } = cards.get(id) ?? {};
      heights[row] = Math.max(heights[row] ?? 0, height + foot + ROW_GAP);
    }
    for (const [row, height] of heights.entries()) this.tops.push((this.tops[row] ?? 0) + height);
    for (const id of ids) if (!this.positions.has(id)) this.placeAllFrom(id);
  }

  /**
   * Lower branches are placed first, and so closer in. Edges from higher up then pass outside them without crossing.
   */
  private placeAllFrom(root: string): void {
    const waiting = this.placeLine(root);
    for (let link = waiting.pop(); link; link = waiting.pop()) {
      // A card with several incoming edges is placed only after all their sources, so that it hangs from the outermost
      // one.
      const isReady = this.incoming.get(link.to)?.every(({ from }) => this.positions.has(from));
      if (isReady && !this.positions.has(link.to)) waiting.push(...this.placeLine(link.to, link));
    }
  }

  /**
   * Places a line of cards. Returns the edges that leave it, from top to bottom, and from right to left on each card.
   */
  private placeLine(head: string, entry?: Link): Link[] {
    const line = [head];
    let onward = this.mainTarget(head);
    for (; onward !== undefined && !this.positions.has(onward); onward = this.mainTarget(onward)) line.push(onward);

    // The line occupies its cards' rows, and also the rows that its edges pass through above, between and below them.
    const widths = new Map(line.map((id) => [this.rowOf(id), this.cards.get(id)?.width ?? 0]));
    const first = entry ? this.rowOf(entry.from) + 1 : this.rowOf(head);
    const last = onward === undefined ? Math.max(...widths.keys()) : this.rowOf(onward) - 1;
    const rows = Array.from({ length: last - first + 1 }, (_, index) => first + index);

    const belowPort = entry ? (this.positions.get(entry.from)?.x ?? 0) + this.portX(entry) - SPINE : 0;
    const x = Math.max(belowPort, ...rows.map((row) => (this.free[row] ?? 0) - (widths.has(row) ? 0 : SPINE + GRID)));
    const hasLoop = line.flatMap((id) => this.cards.get(id) ?? []).some((card) => kindOf(card).flow === 'loop');
    const gap = CARD_GAP + (hasLoop ? LOOP_ROOM : 0);
    for (const row of rows) {
      const width = widths.get(row);
      this.free[row] = x + (width ? width + gap : SPINE + EDGE_GAP);
    }
    this.width = Math.max(this.width, x + Math.max(...widths.values()));
    for (const id of line) this.positions.set(id, { x, y: this.tops[this.rowOf(id)] ?? 0 });
    return line.flatMap((id) => this.outgoing.get(id)?.toSorted((a, b) => this.portX(b) - this.portX(a)) ?? []);
  }

  private mainTarget(id: string): string | undefined {
    return this.outgoing.get(id)?.find(({ role }) => role === 'main')?.to;
  }

  private rowOf(id: string): number {
    return this.rows.get(id) ?? 0;
  }

  private portX({ from, port }: Link): number {
    return portX(this.cards.get(from), port);
  }
}
