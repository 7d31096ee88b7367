import type { GraphDocument } from '@interlock/shared';
import { useMemo } from 'react';
import { positionsOf, withNotes } from './place.ts';
import { type Scene, sceneOf, sketchOf } from './scene.ts';

/** Builds the scene for a read-only drawing of `graph`, which is `root` or one of its subgraphs. */
export function useStaticScene(graph: GraphDocument, root = graph): Scene {
  return useMemo(() => {
    const sketch = sketchOf(graph, root);
    return withNotes(sceneOf(sketch, positionsOf(graph, sketch)), graph.notes);
  }, [graph, root]);
}
