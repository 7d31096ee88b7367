import type { Point } from '@interlock/shared';
import { useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { snapPoint } from '../../common/drawing/geometry.ts';
import { isLarge, type Positions, type Scene, sceneOf } from '../../common/drawing/scene.ts';
import { useSession, useStore } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import { moveTo } from './actions.ts';
import { noteId } from './elements.ts';

/** Records a drag in progress. The document is edited only once, at the drop. */
export function dragTo(session: Session, moves: [string, Point][], isDragging: boolean): void {
  const snapped = moves.map(([id, point]): [string, Point] => [id, snapPoint(point)]);
  if (isDragging) session.drag.moveTo(new Map(snapped));
  else {
    moveTo(session, snapped);
    session.drag.end();
  }
}

/** Ends a drag for which React Flow reports no end: its card was deleted, or a second finger interrupted it. */
function endAbandonedDrags(session: Session): () => void {
  const listening = new AbortController();
  // The timeout lets a normal drop, which follows these events, be handled first.
  const end = (): void => void setTimeout(session.drag.end);
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, end, { signal: listening.signal });
  return () => {
    listening.abort();
    end();
  };
}

interface Drag {
  scene: Scene;
  /** The ids being dragged in a large graph. The set keeps its identity throughout a drag. */
  draggedIds: ReadonlySet<string>;
}

/**
 * A small graph is redrawn in each frame of a drag. A large graph stays as it is, without the edges of the dragged
 * cards, and `DragLayer` draws the parts that move.
 */
export function useDrag(staticScene: Scene): Drag {
  const session = useSession();
  const dragged = useStore(session.drag, (drag) => (isLarge(staticScene) ? undefined : drag.dragged));
  const ids = useStore(
    session.drag,
    useShallow((drag) => (isLarge(staticScene) && drag.dragged ? [...drag.dragged.keys()] : [])),
  );
  useEffect(() => endAbandonedDrags(session), [session]);
  return useMemo(() => {
    const draggedIds = new Set(ids);
    if (draggedIds.size === 0) return { draggedIds, scene: dragged ? withMoves(staticScene, dragged) : staticScene };
    const links = staticScene.links.filter(({ from, to }) => !draggedIds.has(from) && !draggedIds.has(to));
    return { draggedIds, scene: { ...staticScene, links } };
  }, [staticScene, dragged, ids]);
}

function withMoves(scene: Scene, dragged: Positions): Scene {
  const notes = scene.notes.map((note, index) => ({ ...note, ...dragged.get(noteId(index)) }));
  return sceneOf(scene, new Map<string, Point>([...scene.boxes, ...dragged]), notes, scene.routes);
}
