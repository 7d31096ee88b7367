import type { GraphDocument, Point } from '@interlock/shared';
import { announce } from '../../common/announce.ts';
import { counted } from '../../common/drawing/describe.ts';
import {
  type Box,
  boundsOf,
  CARD_GAP,
  CARD_HEIGHT,
  CARD_WIDTH,
  inflate,
  overlaps,
  snapPoint,
} from '../../common/drawing/geometry.ts';
import { noteBox } from '../../common/drawing/scene.ts';
import { pasteFragment } from '../../document/paste-fragment.ts';
import type { Session } from '../session/session.ts';
import { editInPlace, selectOnly } from './actions.ts';

/**
 * Pastes nodes at their original position or in the middle of the view, then shifts them right until they cover
 * nothing.
 */
export function paste(session: Session, fragment: GraphDocument, where: 'beside' | 'middle'): void {
  const cards = Object.values(fragment.layout ?? {}).map((point) => ({
    ...point,
    width: CARD_WIDTH,
    height: CARD_HEIGHT,
  }));
  const shapes = [...cards, ...(fragment.notes ?? []).map(noteBox)];
  const { x, y, width, height } = boundsOf(shapes);
  const middle = session.viewport.graphPoint();
  const offset: Point = snapPoint(
    where === 'beside' ? { x: 0, y: 0 } : { x: middle.x - x - width / 2, y: middle.y - y - height / 2 },
  );
  const moved = (box: Box): Box => ({ ...box, x: box.x + offset.x, y: box.y + offset.y });

  let ids: string[] = [];
  const notesBefore = session.document.graph.notes?.length ?? 0;
  editInPlace(session, (graph, { boxes, notes }) => {
    const taken = [...boxes.values(), ...notes.map(noteBox)].map((box) => inflate(box, CARD_GAP - 8));
    while (shapes.some((shape) => taken.some((box) => overlaps(box, moved(shape))))) offset.x += CARD_GAP;
    const pasted = pasteFragment(graph, fragment, offset, session.document.place);
    ids = pasted.ids;
    return pasted.graph;
  });
  selectOnly(
    session,
    ids,
    (fragment.notes ?? []).map((_, index) => notesBefore + index),
  );
  session.viewport.bringIntoView(moved({ x, y, width, height }));
  session.viewport.focusCanvas(ids[0]);
  announce(`Pasted ${counted(ids.length, 'node')}`);
}
