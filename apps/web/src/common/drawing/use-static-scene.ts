import type { GraphDocument } from '@interlock/shared';
import { useMemo } from 'react';
import { positionsOf } from './place.ts';
import { type Scene, sceneOf, sketchOf } from './scene.ts';

/** Builds the scene for a read-only drawing of a graph. */
export function useStaticScene(graph: GraphDocument): Scene {
  return useMemo(() => {
    const sketch = sketchOf(graph);
    return sceneOf(sketch, positionsOf(graph, sketch), graph.notes);
  }, [graph]);
}
