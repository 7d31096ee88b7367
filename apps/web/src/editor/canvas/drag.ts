import type { Point } from '@interlock/shared';
import { useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { snapPoint } from '../../common/drawing/geometry.ts';
import { isLarge, type Positions, type Scene, sceneOf } from '../../common/drawing/scene.ts';
import { useSession, useStore } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import { moveTo } from './actions.ts';
import { noteId } from './elements.ts';

/** A drag reaches the document once, at its end. */
export function dragTo(session: Session, moves: [string, Point][], isDragging: boolean): void {
  const snapped = moves.map(([id, point]): [string, Point] => [id, snapPoint(point)]);

  if (isDragging) session.drag.moveTo(new Map(snapped));
  else {
    moveTo(session, snapped);
    session.drag.end();
  }
}

/** React Flow reports no end of a drag whose card was deleted, or that a second finger broke off. */
function endAbandonedDrags(session: Session): () => void {
  const listening = new AbortController();
  // A drop comes after these events.
  const end = (): void => void setTimeout(session.drag.end);
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, end, { signal: listening.signal });
  return () => {
    listening.abort();
    end();
  };
}

interface Drag {
  scene: Scene;
  /** What is dragged in a large graph. It is one object for a whole drag. */
  lifted: ReadonlySet<string>;
}

/**
 * A small graph is drawn afresh in each frame of a drag. A large one stands still, without the edges of the cards that
 * are lifted out of it, and `Lifted` draws what moves.
 */
export function useDrag(still: Scene): Drag {
  const session = useSession();
  const dragged = useStore(session.drag, (drag) => (isLarge(still) ? undefined : drag.dragged));
  const ids = useStore(
    session.drag,
    useShallow((drag) => (isLarge(still) && drag.dragged ? [...drag.dragged.keys()] : [])),
  );
  useEffect(() => endAbandonedDrags(session), [session]);
  return useMemo(() => {
    const lifted = new Set(ids);
    if (lifted.size === 0) return { lifted, scene: dragged ? withMoves(still, dragged) : still };
    const links = still.links.filter(({ from, to }) => !lifted.has(from) && !lifted.has(to));
    return { lifted, scene: { ...still, links } };
  }, [still, dragged, ids]);
}

function withMoves(scene: Scene, dragged: Positions): Scene {
  const notes = scene.notes.map((note, index) => ({ ...note, ...dragged.get(noteId(index)) }));
  return sceneOf(scene, new Map<string, Point>([...scene.boxes, ...dragged]), notes, scene.routes);
}
