import type { Point } from '@interlock/shared';
import { type Box, boundsOf, SPINE } from '../drawing/geometry.ts';
import { groupBy } from '../drawing/structure.ts';
import { LINE_HEIGHT, TITLE_TEXT, widestOf, wrap } from '../drawing/text.ts';
import type { Detail, Order, ToolCard, Topology } from './topology.ts';

/** The measurements of a tool's card. */
export const TOOL = { width: 288, head: 34, textLeft: 40, gap: 4 } as const;
/** The room at the right of a card's title, where its effect is named. */
const EFFECT_ROOM = 88;
const GUTTER = 32;
/** The distance between two edges that run side by side. */
const TRACK = 10;
const STAGE_GAP = 12;
export const LABEL_PADDING = 5;
/** The room at the left for the stages' numbers. */
const STAGE_ROOM = 32;
const GROUP = { padding: 10, caption: 28, gap: 16, mostRows: 8 } as const;

export interface PlacedCard extends ToolCard {
  box: Box;
  titleLines: string[];
  /** `y` is the top of a detail's first line, measured from the top of the card. */
  rows: (Detail & { y: number; lines: string[] })[];
}

export interface PlacedOrder extends Order {
  points: Point[];
  labelBox: Box;
  labelLines: string[];
}

/** A drawing of a topology. The canvas, the exported images and the report each render one. */
export interface TopologyScene {
  cards: PlacedCard[];
  orders: PlacedOrder[];
  /** Where the number of each stage stands. */
  stages: Point[];
  /** The frame around the tools that require nothing, and that nothing requires. */
  unordered?: Box;
  extent: Box;
}

function measured(card: ToolCard): PlacedCard {
  const titleLines = wrap(card.title, TOOL.width - TOOL.textLeft - EFFECT_ROOM, TITLE_TEXT);
  let height = TOOL.head + (titleLines.length - 1) * LINE_HEIGHT;
  const rows = card.details.map((detail) => {
    const [y, lines] = [height, wrap(detail.text, TOOL.width - TOOL.textLeft - 8)];
    height += lines.length * LINE_HEIGHT + TOOL.gap;
    return { ...detail, y, lines };
  });
  if (rows.length > 0) height += TOOL.gap;
  return { ...card, titleLines, rows, box: { x: 0, y: 0, width: TOOL.width, height } };
}

/** Puts each tool one stage after the latest that it requires. A cycle is cut at the first of its tools. */
function stagesOf(keys: string[], incoming: Map<string, Order[]>): string[][] {
  const stages: string[][] = [];
  const waiting = new Set(keys);
  while (waiting.size > 0) {
    const ready = [...waiting].filter((key) => !incoming.get(key)?.some(({ from }) => waiting.has(from)));
    const stage = ready.length > 0 ? ready : [...waiting].slice(0, 1);
    for (const key of stage) waiting.delete(key);
    stages.push(stage);
  }
  return stages;
}

interface Cell {
  stage: number;
  column: number;
}

/** Gives each tool the free column nearest to a tool just before it. The longest chain runs down the first column. */
function cellsOf(stages: string[][], orders: Order[], incoming: Map<string, Order[]>): Map<string, Cell> {
  const outgoing = groupBy(orders, ({ from }) => from);
  const lengths = new Map<string, number>();
  const lengthOf = (key: string): number => lengths.get(key) ?? 0;
  for (const key of stages.flat().reverse())
    lengths.set(key, 1 + Math.max(0, ...(outgoing.get(key) ?? []).map(({ to }) => lengthOf(to))));

  const cells = new Map<string, Cell>();
  for (const [stage, keys] of stages.entries()) {
    const wanted = (key: string): number => {
      const above = (incoming.get(key) ?? []).flatMap(({ from }) => cells.get(from) ?? []);
      const columns = above.filter((cell) => cell.stage === stage - 1).map(({ column }) => column);
      return columns.length > 0 ? Math.min(...columns) : 0;
    };
    let column = -1;
    for (const key of keys.toSorted((a, b) => wanted(a) - wanted(b) || lengthOf(b) - lengthOf(a))) {
      column = Math.max(column + 1, wanted(key));
      cells.set(key, { stage, column });
    }
  }
  return cells;
}

/** An edge with its two ends. The first edge into a card drops from the stage above, and the rest come by its gutter. */
interface Wiring {
  order: Order;
  from: Cell;
  to: Cell;
  /** The edge's place among those that enter its card, from the left. */
  entry: number;
  drops: boolean;
  labelLines: string[];
}

function wiringsInto(orders: Order[], cells: Map<string, Cell>): Wiring[] {
  const ends = orders.flatMap((order) => {
    const [from, to] = [cells.get(order.from), cells.get(order.to)];
    return from && to ? { order, from, to } : [];
  });
  // The nearest source takes the top row and the inner lane, so that the edges into one card nest without crossing.
  ends.sort((a, b) => b.from.stage - a.from.stage || a.from.column - b.from.column);
  return ends.map((end, entry) => ({
    ...end,
    entry,
    drops: entry === 0 && end.from.stage === end.to.stage - 1,
    labelLines: wrap(end.order.label, TOOL.width - entryX(entry, ends.length) - 3 * TRACK),
  }));
}

/** Many edges into one card move closer together, so that they all stay in its left half. */
const entryX = (entry: number, entries: number): number =>
  SPINE + entry * Math.min(1.5 * TRACK, Math.floor(TOOL.width / 2 / entries));

const labelHeight = ({ labelLines }: Wiring): number => labelLines.length * LINE_HEIGHT + 4;
const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);
const sourcesOf = (wirings: Wiring[]): string[] => [...new Set(wirings.map(({ order }) => order.from))];

/** Stacks the unordered tools in as few columns as keep the frame short, and returns the frame. */
function placeUnordered(cards: PlacedCard[], at: Point): Box {
  const across = Math.ceil(cards.length / GROUP.mostRows);
  const bottoms = Array.from({ length: across }, () => at.y + GROUP.caption);
  for (const { box } of cards) {
    const column = bottoms.indexOf(Math.min(...bottoms));
    [box.x, box.y] = [at.x + column * (TOOL.width + GROUP.gap), bottoms[column] ?? 0];
    bottoms[column] = box.y + box.height + GROUP.gap;
  }
  const { width } = boundsOf(cards.map(({ box }) => box));
  return { x: at.x - GROUP.padding, y: at.y, width: width + 2 * GROUP.padding, height: Math.max(...bottoms) - at.y };
}

/**
 * Lays the tools out in a grid, with a row for each stage. Edges keep to the gaps between the rows and to the gutter at
 * the right of each column, and each label has a line of its own above the card that it guards. So nothing overlaps.
 */
export function layOut({ cards: all, orders }: Topology): TopologyScene {
  const cards = new Map([...all].map(([key, card]) => [key, measured(card)]));
  const boxOf = (key: string): Box => cards.get(key)?.box ?? boundsOf([]);
  const ordered = new Set(orders.flatMap(({ from, to }) => [from, to]));
  const incoming = groupBy(orders, ({ to }) => to);
  const stages = stagesOf(
    [...cards.keys()].filter((key) => ordered.has(key)),
    incoming,
  );
  const cells = cellsOf(stages, orders, incoming);
  const entering = new Map([...incoming].map(([key, into]) => [key, wiringsInto(into, cells)]));
  const wirings = [...entering.values()].flat();

  // The edges from one tool share a lane in a gutter, and a track below their stage.
  const columns = Math.max(0, ...[...cells.values()].map(({ column }) => column + 1));
  const lanes = Array.from({ length: columns }, (_, column) =>
    sourcesOf(
      wirings.filter(({ to, drops }) => to.column === column && !drops).sort((a, b) => b.from.stage - a.from.stage),
    ),
  );
  const tracks = stages.map((_, stage) =>
    sourcesOf(wirings.filter(({ from, to }) => from.stage === stage && from.column !== to.column)),
  );
  const leftOf = (column: number): number =>
    sum(lanes.slice(0, column).map(({ length }) => TOOL.width + GUTTER + length * TRACK));
  const labelsAbove = (key: string, from = 0): number => sum((entering.get(key) ?? []).slice(from).map(labelHeight));

  const bottoms: number[] = [];
  for (const [stage, keys] of stages.entries()) {
    const below = (bottoms.at(-1) ?? -STAGE_GAP) + (tracks[stage - 1]?.length ?? 0) * TRACK;
    const y = below + STAGE_GAP + Math.max(...keys.map((key) => labelsAbove(key))) + (stage > 0 ? 4 : 0);
    for (const key of keys) Object.assign(boxOf(key), { x: leftOf(cells.get(key)?.column ?? 0), y });
    bottoms.push(y + Math.max(...keys.map((key) => boxOf(key).height)));
  }

  function routed({ order, from, to, entry, drops, labelLines }: Wiring): PlacedOrder {
    const [source, target] = [boxOf(order.from), boxOf(order.to)];
    const end = { x: target.x + entryX(entry, entering.get(order.to)?.length ?? 1), y: target.y };
    const height = labelLines.length * LINE_HEIGHT;
    const width = widestOf(labelLines) + 2 * LABEL_PADDING;
    const labelBox = {
      x: end.x + (drops ? 3 : 1.5 * TRACK),
      y: end.y - labelsAbove(order.to, entry) - 6,
      width,
      height,
    };
    const lane = target.x + TOOL.width + ((lanes[to.column]?.indexOf(order.from) ?? 0) + 1.5) * TRACK;
    const track = (bottoms[from.stage] ?? 0) + ((tracks[from.stage]?.indexOf(order.from) ?? 0) + 1) * TRACK;
    const [down, row] = [drops ? end.x : lane, labelBox.y + height / 2];
    const [foot, side] = [
      { x: source.x + SPINE, y: source.y + source.height },
      { x: source.x + source.width, y: source.y + TOOL.head / 2 },
    ];
    const sideways = [foot, { x: foot.x, y: track }, { x: down, y: track }];
    const leaving = from.column !== to.column ? sideways : drops ? [foot] : [side, { x: lane, y: side.y }];
    const arriving = drops ? [end] : [{ x: lane, y: row }, { x: end.x, y: row }, end];
    return { ...order, points: [...leaving, ...arriving], labelBox, labelLines };
  }
  const placed = wirings.map(routed);

  // Nothing passes below the last tool of the last column, so the unordered tools go there.
  const lastStage = Math.max(
    -1,
    ...[...cells.values()].flatMap((cell) => (cell.column === columns - 1 ? cell.stage : [])),
  );
  const corner =
    columns > 1
      ? {
          x: leftOf(columns - 1) + GROUP.padding,
          y: (bottoms[lastStage] ?? 0) + (tracks[lastStage]?.length ?? 0) * TRACK + GUTTER,
        }
      : { x: leftOf(columns) + GROUP.padding, y: 0 };
  const loose = [...cards.values()].filter(({ key }) => !ordered.has(key));
  const unordered = loose.length > 0 ? placeUnordered(loose, corner) : undefined;
  const numbers = stages.map(([key = '']) => ({ x: -STAGE_ROOM, y: boxOf(key).y + TOOL.head / 2 }));
  const inOrder = [...cells.keys()].flatMap((key) => cards.get(key) ?? []);
  return {
    cards: [...inOrder, ...loose],
    orders: placed,
    stages: numbers,
    unordered,
    extent: boundsOf([
      ...[...cards.values()].map(({ box }) => box),
      ...placed.flatMap(({ points }) => points),
      ...numbers,
      ...(unordered ? [unordered] : []),
    ]),
  };
}
