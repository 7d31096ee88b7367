import { useReactFlowStoreApi } from '@xyflow/react';
import { type PointerEvent, useEffect } from 'react';
import { contains, overlaps } from '../../common/drawing/geometry.ts';
import { cardAt, isLarge } from '../../common/drawing/scene.ts';
import { useSession } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';

/** The card under the pointer is put into the page, so that it takes clicks and drags as in any graph. */
export function trackPointer(session: Session, event: PointerEvent): void {
  const { scene, pointedAt } = session.canvas.state;
  if (event.buttons || !scene || !isLarge(scene)) return;
  const point = session.viewport.graphPoint(event);
  // A card that was dropped on another stays the one meant.
  const held = scene.boxes.get(pointedAt ?? '');
  if (held && contains(held, point)) return;
  const id = cardAt(scene, point);
  if (id !== pointedAt) session.canvas.pointAt(id);
}

/** React Flow's selection box finds only the cards that it was given. This selects the others in it. */
export function useSelectionBox(): void {
  const session = useSession();
  const { selectionStore, viewportStore } = useReactFlowStoreApi();
  useEffect(
    () =>
      selectionStore.subscribe(({ userSelectionRect: drawn }) => {
        const { scene } = session.canvas.state;
        if (!drawn?.width || !scene || !isLarge(scene)) return;
        const [panX, panY, zoom] = viewportStore.getState().transform;
        const [x, y] = [(drawn.x - panX) / zoom, (drawn.y - panY) / zoom];
        const box = { x, y, width: drawn.width / zoom, height: drawn.height / zoom };
        const nodes = [...scene.boxes].flatMap(([id, card]) => (overlaps(box, card) ? id : []));
        session.view.select({ ...session.view.state.selection, nodes });
      }),
    [session, selectionStore, viewportStore],
  );
}
