import { useViewportStore } from '@xyflow/react';
import { useShallow } from 'zustand/react/shallow';
import { type Box, crosses, overlaps } from '../../common/drawing/geometry.ts';
import { isLarge, type Scene } from '../../common/drawing/scene.ts';
import type { Selection } from '../session/view.ts';
import type { Part } from './elements.ts';

/** What of a graph is drawn as cards and edges: all of it, those in a box, or none but those in use, over an overview. */
export type Sight = 'all' | 'overview' | Box;

/** Below this zoom the labels of a large graph cannot be read, and its cards would be hundreds. */
export const OVERVIEW_ZOOM = 0.4;
/** The box is of whole cells, so that most frames of a pan leave it as it is. */
const CELL = 96;
/** Beyond the window, so that Tab finds a next card. */
const REACH = 48;
/** A larger selection is in the page only as far as it is in sight. */
const MOST_KEPT = 24;

export function useSight(scene: Scene): Sight {
  return useViewportStore(
    useShallow(({ transform: [panX, panY, zoom], width, height }): Sight => {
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
  lifted: ReadonlySet<string>;
}

/** The part of a scene that React Flow is given. Its cost then follows the size of the window, not that of the graph. */
export function partInSight(scene: Scene, sight: Sight, { selection, pointedAt, lifted }: InUse): Part {
  const { boxes, links, routes, frames } = scene;
  if (sight === 'all') return { shown: new Set(boxes.keys()), hidden: new Set(), links, frames };

  // The first card is the keyboard's way in.
  const [first] = boxes.keys();
  const kept = new Set([first, pointedAt, ...ifFew(selection.nodes), ...ifFew([...lifted])]);
  const selectedEdges = new Set(selection.edges);
  const box = sight === 'overview' ? undefined : sight;
  const shown = new Set<string>();
  for (const [id, card] of boxes) if (kept.has(id) || (box && overlaps(box, card))) shown.add(id);
  const seen = links.filter(({ id }) => selectedEdges.has(id) || (box && crosses(routes.get(id) ?? [], box)));

  // React Flow must know the ends of its edges, and all that a drag moves or a click deselects.
  const known = [...selection.nodes, ...seen.flatMap(({ from, to }) => [from, to])];
  return {
    shown,
    hidden: new Set(known.filter((id) => !shown.has(id))),
    links: seen,
    frames: frames.filter((frame) => box && overlaps(box, frame)),
  };
}

const ifFew = (ids: string[]): string[] => (ids.length <= MOST_KEPT ? ids : []);
