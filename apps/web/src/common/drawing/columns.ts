import { CARD_GAP, ROW_PITCH } from './geometry.ts';
import type { Sketch } from './scene.ts';

/** The canvas of a laptop with every panel open. It is fixed, so that a graph is laid out alike on every screen. */
const WINDOW = { width: 880, height: 680 };
/** A graph that fits the window at this zoom is not wrapped. */
const READABLE_ZOOM = 0.8;
export const COLUMN_GAP = 64;
/** How many rows a cut may move from an even split, to where it severs less. */
const SLACK = 2;
const SEVERING = { main: 1.5, side: 1.5, quiet: 0.2, loop: 4, group: 6 };

/** The row of each of some nodes, given in the order of reading: one below the lowest of them that leads to it. */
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
 * The node ids of each column. A deep graph is wrapped like text on a page, so that all of it can be read at once,
 * and is cut where that severs no loop or fan-out.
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
    ...sketch.links.map(({ from, to, role }) => ({ rows: [rowOf(from), rowOf(to)], cost: SEVERING[role] })),
    ...sketch.groups.map(({ members }) => ({ rows: members.map(rowOf), cost: SEVERING.group })),
  ];
  // Row → what a cut above it would sever, added up from where each span begins and ends.
  const severed = Array.from({ length: depth + 1 }, () => 0);
  for (const { rows: spanned, cost } of spans) {
    const [top, bottom] = [Math.min(...spanned) + 1, Math.max(...spanned) + 1];
    severed[top] = (severed[top] ?? 0) + cost;
    severed[bottom] = (severed[bottom] ?? 0) - cost;
  }
  for (const [row, change] of severed.entries()) severed[row] = change + (severed[row - 1] ?? 0);
  const cuts = Array.from({ length: count - 1 }, (_, index) => {
    const even = ((index + 1) * depth) / count;
    const candidates = Array.from({ length: 2 * SLACK + 1 }, (_, offset) => Math.round(even) + offset - SLACK);
    const cost = (cut: number): number => Math.abs(cut - even) + (severed[cut] ?? 0);
    return candidates.reduce((best, cut) => (cost(cut) < cost(best) ? cut : best));
  });

  const columns = Array.from({ length: count }, (): string[] => []);
  for (const [id, row] of rows) columns[cuts.filter((cut) => cut <= row).length]?.push(id);
  return columns.filter((column) => column.length > 0);
}
