import { CARD_GAP, ROW_PITCH } from './geometry.ts';
import type { Sketch } from './scene.ts';

/** The size of the canvas on a laptop with every panel open. It is fixed so that layout is the same on every screen. */
const WINDOW = { width: 880, height: 680 };
/** A graph that fits the window at this zoom is not wrapped. */
const READABLE_ZOOM = 0.8;
export const COLUMN_GAP = 64;
/** How many rows a cut between columns may move from an even split, in order to cross fewer edges. */
const SLACK = 2;
const CUT_COSTS = { main: 1.5, side: 1.5, quiet: 0.2, loop: 4, group: 6 };

/** Assigns each node a row, one below its lowest predecessor. `ids` must be in topological order. */
export function rowsOf(ids: string[], outgoing: Sketch['outgoing']): Map<string, number> {
  const rows = new Map(ids.map((id) => [id, 0]));
  for (const [id, row] of rows) {
    for (const { to, role } of outgoing.get(id) ?? []) {
      if (role !== 'loop' && rows.has(to)) rows.set(to, Math.max(rows.get(to) ?? 0, row + 1));
    }
  }
  return rows;
}

function columnCount(depth: number, width: number): number {
  const zoom = (count: number): number =>
    Math.min(WINDOW.width / (count * (width + COLUMN_GAP)), WINDOW.height / (Math.ceil(depth / count) * ROW_PITCH));
  let best = 1;
  for (let count = 2; count <= depth / 4 && zoom(best) < READABLE_ZOOM; count++) {
    if (zoom(count) > 1.1 * zoom(best)) best = count;
  }
  return best;
}

/**
 * Splits a deep graph into columns, like text on a page, so that all of it fits the window. Cuts avoid loops and
 * fan-outs where they can. Returns the node ids of each column.
 */
export function wrapIntoColumns(sketch: Sketch): string[][] {
  const rows = rowsOf([...sketch.nodes.keys()], sketch.outgoing);
  const rowOf = (id: string): number => rows.get(id) ?? 0;
  const widths: number[] = [];
  for (const { id, width } of sketch.cards.values()) widths[rowOf(id)] = (widths[rowOf(id)] ?? 0) + width + CARD_GAP;
  const depth = widths.length;
  const usualWidth = widths.toSorted((a, b) => a - b)[Math.floor(depth * 0.9)] ?? 0;
  const count = columnCount(depth, usualWidth);

  const spans = [
    ...sketch.links.map(({ from, to, role }) => ({ rows: [rowOf(from), rowOf(to)], cost: CUT_COSTS[role] })),
    ...sketch.groups.map(({ members }) => ({ rows: members.map(rowOf), cost: CUT_COSTS.group })),
  ];
  // The cost of cutting above each row, computed as a running sum over where each span begins and ends.
  const cutCosts = Array.from({ length: depth + 1 }, () => 0);
  for (const { rows: spanned, cost } of spans) {
    const [top, bottom] = [Math.min(...spanned) + 1, Math.max(...spanned) + 1];
    cutCosts[top] = (cutCosts[top] ?? 0) + cost;
    cutCosts[bottom] = (cutCosts[bottom] ?? 0) - cost;
  }
  for (const [row, change] of cutCosts.entries()) cutCosts[row] = change + (cutCosts[row - 1] ?? 0);
  const cuts = Array.from({ length: count - 1 }, (_, index) => {
    const even = ((index + 1) * depth) / count;
    const candidates = Array.from({ length: 2 * SLACK + 1 }, (_, offset) => Math.round(even) + offset - SLACK);
    const cost = (cut: number): number => Math.abs(cut - even) + (cutCosts[cut] ?? 0);
    return candidates.reduce((best, cut) => (cost(cut) < cost(best) ? cut : best));
  });

  const columns = Array.from({ length: count }, (): string[] => []);
  for (const [id, row] of rows) columns[cuts.filter((cut) => cut <= row).length]?.push(id);
  return columns.filter((column) => column.length > 0);
}
