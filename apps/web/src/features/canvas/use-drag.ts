import type { Point } from '@interlock/shared';
import { useCallback, useMemo, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { moveTo } from './actions.ts';
import { snapPoint } from './drawing/geometry.ts';
import type { Positions, Scene } from './drawing/scene.ts';
import { whileDragging } from './redraw.ts';

export interface Drag {
  /** The scene as it was before the drag. */
  still: Scene;
  /** The scene as it is in this frame. */
  scene: Scene;
  /** The ids of what is being dragged. It is one object for a whole drag. */
  lifted: ReadonlySet<string>;
}

type Move = (moves: [string, Point][], isDragging: boolean) => void;

const NOTHING_DRAGGED: Positions = new Map();

/** A drag is drawn from here, and reaches the document once, at its end. */
export function useDrag(still: Scene): [Drag, Move] {
  const [dragged, setDragged] = useState(NOTHING_DRAGGED);
  const scene = useMemo(() => whileDragging(still, dragged), [still, dragged]);
  const lifted = useShallow((moves: Positions) => new Set(moves.keys()))(dragged);
  const move = useCallback<Move>((moves, isDragging) => {
    const snapped = moves.map(([id, point]): [string, Point] => [id, snapPoint(point)]);
    if (!isDragging) moveTo(snapped);
    setDragged(isDragging ? new Map(snapped) : NOTHING_DRAGGED);
  }, []);
  return [{ still, scene, lifted }, move];
}
