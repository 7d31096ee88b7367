import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { type Box, inflate, pathsOf } from '../../common/drawing/geometry.ts';
import { elbowsFor } from '../../common/drawing/routes.ts';
import type { Scene } from '../../common/drawing/scene.ts';
import { useSession, useStore } from '../session/hooks.ts';
import { noteIndex } from './elements.ts';
import { rectangles } from './outlines.ts';

/** So that the shape under a card does not show at its round corners. */
const INSET = 6;

/**
 * All that changes in a frame of a drag in a large graph: the cards, and their edges as elbows, which are routed at the
 * drop. React Flow is told nothing until then, so the cards that it has in the page are shifted from here.
 */
export function Lifted({ still, lifted }: { still: Scene; lifted: ReadonlySet<string> }): ReactNode {
  const session = useSession();
  const { dragged } = useStore(session.drag);
  const links = useMemo(
    () => still.links.filter(({ from, to }) => lifted.has(from) || lifted.has(to)),
    [still, lifted],
  );

  useLayoutEffect(() => {
    const shifted = [...document.querySelectorAll<HTMLElement>('.canvas .react-flow__node:is(.dragging, .selected)')];
    for (const { dataset, style } of shifted) {
      const { id = '' } = dataset;
      const [from, to] = [still.boxes.get(id) ?? still.notes[noteIndex(id) ?? -1], dragged?.get(id)];
      if (from && to) style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
    }
    return () => {
      for (const { style } of shifted) style.translate = '';
    };
  }, [still, dragged]);

  const placed = (id: string): [string, Box][] => {
    const box = still.boxes.get(id);
    return box ? [[id, { ...box, ...dragged?.get(id) }]] : [];
  };
  const ends = new Map(links.flatMap(({ from, to }) => [from, to].flatMap(placed)));
  const wires = [...elbowsFor(links, still.cards, ends).values()].map(pathsOf);
  const shapes = [...lifted].flatMap(placed).map(([, box]) => inflate(box, -INSET));
  return (
    <svg aria-hidden="true" className="lifted wire">
      <path className="wire-line" d={wires.map(({ line }) => line).join('')} />
      <path className="wire-arrow" d={wires.map(({ arrow }) => arrow).join('')} />
      {/* The card in hand is always in the page. */}
      {shapes.length > 1 && <path className="lifted-cards" d={rectangles(shapes)} />}
    </svg>
  );
}
