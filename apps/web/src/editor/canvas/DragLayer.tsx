import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { type CardBox, inflate, pathsOf } from '../../common/drawing/geometry.ts';
import { elbowsFor } from '../../common/drawing/routes.ts';
import type { Scene } from '../../common/drawing/scene.ts';
import { useSession, useStore } from '../session/hooks.ts';
import { noteIndex } from './elements.ts';
import { rectangles } from './svg-paths.ts';

/** The shape under a dragged card is this much smaller, so that it does not show at the card's round corners. */
const INSET = 6;

/**
 * Draws the cards that are being dragged in a large graph, with simple elbows for their edges until the drop. React
 * Flow is not told of the drag until then, so this component also moves the cards that React Flow has rendered.
 */
export function DragLayer({
  staticScene,
  draggedIds,
}: {
  staticScene: Scene;
  draggedIds: ReadonlySet<string>;
}): ReactNode {
  const session = useSession();
  const { dragged } = useStore(session.drag);
  const links = useMemo(
    () => staticScene.links.filter(({ from, to }) => draggedIds.has(from) || draggedIds.has(to)),
    [staticScene, draggedIds],
  );

  useLayoutEffect(() => {
    const shifted = [...document.querySelectorAll<HTMLElement>('.canvas .react-flow__node:is(.dragging, .selected)')];
    for (const { dataset, style } of shifted) {
      const { id = '' } = dataset;
      const [from, to] = [staticScene.boxes.get(id) ?? staticScene.notes[noteIndex(id) ?? -1], dragged?.get(id)];
      if (from && to) style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
    }
    return () => {
      for (const { style } of shifted) style.translate = '';
    };
  }, [staticScene, dragged]);

  const placed = (id: string): [string, CardBox][] => {
    const box = staticScene.boxes.get(id);
    return box ? [[id, { ...box, ...dragged?.get(id) }]] : [];
  };
  const ends = new Map(links.flatMap(({ from, to }) => [from, to].flatMap(placed)));
  const wires = [...elbowsFor(links, staticScene.cards, ends).values()].map(pathsOf);
  const shapes = [...draggedIds].flatMap(placed).map(([, box]) => inflate(box, -INSET));
  return (
    <svg aria-hidden="true" className="lifted wire">
      <path className="wire-line" d={wires.map(({ line }) => line).join('')} />
      <path className="wire-arrow" d={wires.map(({ arrow }) => arrow).join('')} />
      {/* The card under the pointer is always rendered, so a single dragged card needs no shape. */}
      {shapes.length > 1 && <path className="lifted-cards" d={rectangles(shapes)} />}
    </svg>
  );
}
