import { useMemo, useState } from 'react';
import type { Scene } from '../../common/drawing/scene.ts';
import { useCanvas, useView } from '../session/hooks.ts';
import { type NodeElement, nodeElements, type WireElement, wireElements } from './elements.ts';
import { Keeper } from './keeper.ts';
import { partInSight, type Sight } from './sight.ts';

/** The nodes and edges that React Flow is given, and the frames behind them. */
export function useElements(
  scene: Scene,
  sight: Sight,
  lifted: ReadonlySet<string>,
): { nodes: NodeElement[]; wires: WireElement[]; frames: Scene['frames'] } {
  const selection = useView((view) => view.selection);
  const selectedNotes = useCanvas((canvas) => canvas.selectedNotes);
  const pointedAt = useCanvas((canvas) => canvas.pointedAt);
  const [keep] = useState(() => ({ nodes: new Keeper<NodeElement>(), wires: new Keeper<WireElement>() }));
  return useMemo(() => {
    const part = partInSight(scene, sight, { selection, pointedAt, lifted });
    return {
      nodes: nodeElements(keep.nodes, scene, part, { nodes: selection.nodes, notes: selectedNotes }),
      wires: wireElements(keep.wires, scene, part, selection),
      frames: part.frames,
    };
  }, [keep, scene, sight, selection, selectedNotes, pointedAt, lifted]);
}
