import { useReactFlowStoreApi } from '@xyflow/react';
import { type PointerEvent, useEffect } from 'react';
import { contains, overlaps } from '../../common/drawing/geometry.ts';
import { cardAt, isLarge } from '../../common/drawing/scene.ts';
import { useSession } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';

/** In a large graph, has the card under the pointer rendered, so that it can be clicked and dragged. */
export function trackPointer(session: Session, event: PointerEvent): void {
  const { scene, pointedAt } = session.canvas.state;
  if (event.buttons || !scene || !isLarge(scene)) return;
  const point = session.viewport.graphPoint(event);
  // Where two cards overlap, the one that the pointer was already on keeps it.
  const held = scene.boxes.get(pointedAt ?? '');
  if (held && contains(held, point)) return;
  const id = cardAt(scene, point);
  if (id !== pointedAt) session.canvas.pointAt(id);
}

/** React Flow's selection box finds only the cards that React Flow was given. This hook selects the rest. */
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
