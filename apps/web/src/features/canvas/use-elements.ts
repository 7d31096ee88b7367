import { useMemo, useState } from 'react';
import { useView } from '../../state/view.ts';
import { type NodeElement, nodeElements, type WireElement, wireElements } from './elements.ts';
import { Keeper } from './keeper.ts';
import { type Sight, usePartInSight } from './large/sight.ts';
import { useCanvas } from './store.ts';
import type { Drag } from './use-drag.ts';

/** The nodes and edges that React Flow is given. */
export function useElements(drag: Drag, sight: Sight): { nodes: NodeElement[]; wires: WireElement[] } {
  const { scene } = drag;
  const part = usePartInSight(drag, sight);
  const selection = useView((view) => view.selection);
  const selectedNotes = useCanvas((canvas) => canvas.selectedNotes);
  const [keep] = useState(() => ({ nodes: new Keeper<NodeElement>(), wires: new Keeper<WireElement>() }));
  return useMemo(
    () => ({
      nodes: nodeElements(keep.nodes, scene, part, { nodes: selection.nodes, notes: selectedNotes }),
      wires: wireElements(keep.wires, scene, part, selection),
    }),
    [keep, scene, part, selection, selectedNotes],
  );
}
