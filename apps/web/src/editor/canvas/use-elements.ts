import { useMemo, useState } from 'react';
import type { Scene } from '../../common/drawing/scene.ts';
import { useCanvas, useView } from '../session/hooks.ts';
import { ElementCache } from './element-cache.ts';
import { type NodeElement, nodeElements, type WireElement, wireElements } from './elements.ts';
import { type VisibleArea, visiblePart } from './visibility.ts';

/** Builds the nodes and edges for React Flow, and the frames that are drawn behind them. */
export function useElements(
  scene: Scene,
  visibleArea: VisibleArea,
  draggedIds: ReadonlySet<string>,
): { nodes: NodeElement[]; wires: WireElement[]; frames: Scene['frames'] } {
  const selection = useView((view) => view.selection);
  const selectedNotes = useCanvas((canvas) => canvas.selectedNotes);
  const pointedAt = useCanvas((canvas) => canvas.pointedAt);
  const [caches] = useState(() => ({ nodes: new ElementCache<NodeElement>(), wires: new ElementCache<WireElement>() }));
  return useMemo(() => {
    const part = visiblePart(scene, visibleArea, { selection, pointedAt, draggedIds });
    return {
      nodes: nodeElements(caches.nodes, scene, part, { nodes: selection.nodes, notes: selectedNotes }),
      wires: wireElements(caches.wires, scene, part, selection),
      frames: part.frames,
    };
  }, [caches, scene, visibleArea, selection, selectedNotes, pointedAt, draggedIds]);
}
