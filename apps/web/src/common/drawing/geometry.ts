import type { Point } from '@interlock/shared';

export interface Box extends Point {
  width: number;
  height: number;
}

/** A card's place. `foot` is the room below it that its ports' labels take up. */
export interface CardBox extends Box {
  foot: number;
}

/** Cards, ports and edges all lie on a grid of this many pixels. */
export const GRID = 8;
/** The size of a plain card. One with more to say is larger. */
export const CARD_WIDTH = 184;
export const CARD_HEIGHT = 40;
/**
 * The distance from a card's left side to its icon. Edges enter and the main port leaves there, so a main path is
 * straight.
 */
export const SPINE = 24;
/** The room below a card for port labels of one line. */
export const PORT_ROOM = 16;
/** The room between a card's labels and the next row, through which edges run sideways. */
export const ROW_GAP = 24;
export const ROW_PITCH = CARD_HEIGHT + PORT_ROOM + ROW_GAP;
export const CARD_GAP = 32;

const snap = (value: number): number => Math.round(value / GRID) * GRID + 0;
export const snapUp = (value: number): number => Math.ceil(value / GRID) * GRID;
export const snapPoint = ({ x, y }: Point): Point => ({ x: snap(x), y: snap(y) });

export function inflate({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** A card together with its ports' labels. */
export function withFoot({ x, y, width, height, foot }: CardBox): Box {
  return { x, y, width, height: height + foot };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** Finds the smallest box that contains all the given boxes and points. */
export function boundsOf(shapes: Iterable<Point & Partial<Box>>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of shapes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return left > right
    ? { x: 0, y: 0, width: 0, height: 0 }
    : { x: left, y: top, width: right - left, height: bottom - top };
}

export function segmentsOf(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

/** Whether a line of horizontal and vertical segments passes through a box. */
export function crosses(points: readonly Point[], { x, y, width, height }: Box): boolean {
  return points.some((to, index) => {
    const from = points[index - 1] ?? to;
    const isAcross = Math.max(from.x, to.x) >= x && Math.min(from.x, to.x) <= x + width;
    return isAcross && Math.max(from.y, to.y) >= y && Math.min(from.y, to.y) <= y + height;
  });
}

const lengthOf = ([a, b]: [Point, Point]): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function toward(from: Point, to: Point, distance: number): Point {
  return { x: from.x + Math.sign(to.x - from.x) * distance, y: from.y + Math.sign(to.y - from.y) * distance };
}

/** Finds the middle of a line's longest segment. */
export function middleOf(points: readonly Point[]): Point {
  const longest = segmentsOf(points).reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  return toward(...longest, lengthOf(longest) / 2);
}

const CORNER = 8;
const ARROW = 5;
const pair = ({ x, y }: Point): string => `${x} ${y}`;

/** Builds the SVG path data for a right-angled line with rounded corners, and for its arrowhead. */
export function pathsOf(points: readonly Point[]): { line: string; arrow: string } {
  const segments = segmentsOf(points);
  const last = segments.at(-1);
  if (!last || !points[0]) return { line: '', arrow: '' };
  const corners = segments.slice(1).map((after, index) => {
    const before = segments[index] ?? after;
    const [corner] = after;
    const radius = Math.min(CORNER, lengthOf(before) / 2, lengthOf(after) / 2);
    return `L${pair(toward(corner, before[0], radius))}Q${pair(corner)} ${pair(toward(corner, after[1], radius))}`;
  });
  const [from, tip] = last;
  const base = toward(tip, from, ARROW);
  const [dx, dy] = from.x === tip.x ? [3.5, 0] : [0, 3.5];
  return {
    line: `M${pair(points[0])}${corners.join('')}L${pair(toward(tip, from, ARROW - 1))}`,
    arrow: `M${pair(tip)}L${base.x - dx} ${base.y - dy}L${base.x + dx} ${base.y + dy}Z`,
  };
}
