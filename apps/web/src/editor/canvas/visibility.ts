import { useViewportStore } from '@xyflow/react';
import { useShallow } from 'zustand/react/shallow';
import { type Box, crosses, overlaps } from '../../common/drawing/geometry.ts';
import { isLarge, type Scene } from '../../common/drawing/scene.ts';
import type { Selection } from '../session/view.ts';
import type { VisiblePart } from './elements.ts';

/** Which cards and edges are rendered: all, those within a box, or (in the overview) only those being worked on. */
export type VisibleArea = 'all' | 'overview' | Box;

/** Below this zoom, a large graph's labels cannot be read and hundreds of cards would be visible. */
export const OVERVIEW_ZOOM = 0.4;
/** The visible box is rounded to cells of this size, so that most frames of a pan do not change it. */
const CELL = 96;
/** Cards this far outside the window are rendered too, so that Tab finds a next card. */
const REACH = 48;
/** A selection of up to this many cards is rendered even when it is out of view. */
const MOST_KEPT = 24;

export function useVisibleArea(scene: Scene): VisibleArea {
  return useViewportStore(
    useShallow(({ transform: [panX, panY, zoom], width, height }): VisibleArea => {
      if (!isLarge(scene)) return 'all';
      if (zoom < OVERVIEW_ZOOM) return 'overview';
      const before = (offset: number): number => Math.floor((offset / zoom - REACH) / CELL) * CELL;
      const after = (offset: number): number => Math.ceil((offset / zoom + REACH) / CELL) * CELL;
      const [x, y] = [before(-panX), before(-panY)];
      return { x, y, width: after(width - panX) - x, height: after(height - panY) - y };
    }),
  );
}

interface InUse {
  selection: Selection;
  pointedAt?: string;
  draggedIds: ReadonlySet<string>;
}

/** Picks the part of a scene that React Flow gets, so that its cost depends on the window and not on the graph. */
export function visiblePart(
  scene: Scene,
  visibleArea: VisibleArea,
  { selection, pointedAt, draggedIds }: InUse,
): VisiblePart {
  const { boxes, links, routes, frames } = scene;
  if (visibleArea === 'all') return { shown: new Set(boxes.keys()), hidden: new Set(), links, frames };

  // The first card is always rendered, so that the keyboard can enter the canvas.
  const [first] = boxes.keys();
  const kept = new Set([first, pointedAt, ...ifFew(selection.nodes), ...ifFew([...draggedIds])]);
  const selectedEdges = new Set(selection.edges);
  const box = visibleArea === 'overview' ? undefined : visibleArea;
  const shown = new Set<string>();
  for (const [id, card] of boxes) if (kept.has(id) || (box && overlaps(box, card))) shown.add(id);
  const seen = links.filter(({ id }) => selectedEdges.has(id) || (box && crosses(routes.get(id) ?? [], box)));

  // React Flow must know the ends of its edges, and every card that a drag moves or a click deselects.
  const known = [...selection.nodes, ...seen.flatMap(({ from, to }) => [from, to])];
  return {
    shown,
    hidden: new Set(known.filter((id) => !shown.has(id))),
    links: seen,
    frames: frames.filter((frame) => box && overlaps(box, frame)),
  };
}

const ifFew = (ids: string[]): string[] => (ids.length <= MOST_KEPT ? ids : []);
