import type { Point } from '@interlock/shared';
import { type Box, boundsOf, inflate, overlaps, segmentsOf } from '../../common/drawing/geometry.ts';
import type { Session } from '../session/session.ts';

const STEP = 16;
const MARGIN = 8;
/** A popup that is further than this from where it was asked for is not seen to belong there. */
const REACH = 480;

export function canvasBox(): Box {
  const { x = 0, y = 0, width = 0, height = 0 } = document.querySelector('.canvas')?.getBoundingClientRect() ?? {};
  return { x, y, width, height };
}

/** Gives a function that turns a box of the graph into the box of the window at which it is drawn. */
function onScreen({ viewport }: Session): (box: Box) => Box {
  const origin = viewport.graphPoint({ clientX: 0, clientY: 0 });
  const zoom = 100 / (viewport.graphPoint({ clientX: 100, clientY: 0 }).x - origin.x);
  return ({ x, y, width, height }) => ({
    x: (x - origin.x) * zoom,
    y: (y - origin.y) * zoom,
    width: width * zoom,
    height: height * zoom,
  });
}

/** The box of the window that holds the selected cards, or the middle of the canvas if there are none. */
export function selectionBox(session: Session): Box {
  const boxes = session.view.state.selection.nodes.flatMap((id) => session.canvas.state.scene?.boxes.get(id) ?? []);
  const { x, y, width, height } = canvasBox();
  return boxes.length
    ? onScreen(session)(boundsOf(boxes))
    : { x: x + width / 2, y: y + height / 3, width: 0, height: 0 };
}

/**
 * Finds the place within `room` that is nearest to `wanted` and covers no card and no edge. Where there is none, it
 * settles for one that covers no card, and then for the nearest.
 */
export function clearSpot(
  session: Session,
  wanted: Box,
  room: Box = { x: 0, y: 0, width: window.innerWidth, height: window.innerHeight },
): Point {
  const { boxes, routes } = session.canvas.state.scene ?? {};
  const [canvas, toScreen] = [canvasBox(), onScreen(session)];
  const inSight = (all: Box[]): Box[] =>
    all
      .map((box) => inflate(toScreen(box), MARGIN))
      .filter((box) => overlaps(box, canvas))
      .map(({ x, y, width, height }) =>
        boundsOf([
          { x: Math.max(x, canvas.x), y: Math.max(y, canvas.y) },
          { x: Math.min(x + width, canvas.x + canvas.width), y: Math.min(y + height, canvas.y + canvas.height) },
        ]),
      );
  const cards = inSight([...(boxes?.values() ?? [])]);
  const edges = inSight([...(routes?.values() ?? [])].flatMap(segmentsOf).map(boundsOf));
  const clamp = (at: number, size: number, start: number, length: number): number =>
    Math.round(Math.max(start + MARGIN, Math.min(at, start + length - size - MARGIN)));
  const moved = (dx: number, dy: number): Box => ({
    ...wanted,
    x: clamp(wanted.x + dx, wanted.width, room.x, room.width),
    y: clamp(wanted.y + dy, wanted.height, room.y, room.height),
  });
  const offsets = Array.from({ length: (2 * REACH) / STEP + 1 }, (_, index) => index * STEP - REACH);
  const distance = ({ x, y }: Point): number => Math.hypot(x - wanted.x, y - wanted.y);
  const spots = offsets.flatMap((dx) => offsets.map((dy) => moved(dx, dy))).sort((a, b) => distance(a) - distance(b));
  const clearOf = (taken: Box[]): Box | undefined => spots.find((spot) => !taken.some((box) => overlaps(box, spot)));
  const { x, y } = clearOf([...cards, ...edges]) ?? clearOf(cards) ?? moved(0, 0);
  return { x, y };
}
