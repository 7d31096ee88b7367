import type { GraphDocument } from '@interlock/shared';
import { useMemo } from 'react';
import { positionsOf } from './place.ts';
import { type Scene, sceneOf, sketchOf } from './scene.ts';

/** The scene of a graph that is shown and not edited. */
export function useStillScene(graph: GraphDocument): Scene {
  return useMemo(() => {
    const sketch = sketchOf(graph);
    return sceneOf(sketch, positionsOf(graph, sketch), graph.notes);
  }, [graph]);
}
