import type { GraphDocument } from '@interlock/shared';
import { useMemo } from 'react';
import { layOut } from './place.ts';
import type { Scene } from './scene.ts';
import { sketchOf } from './sketch.ts';

/** Builds the scene for a read-only drawing of `graph`, which is `root` or one of its subgraphs. */
export function useStaticScene(graph: GraphDocument, root = graph): Scene {
  return useMemo(() => layOut(graph, sketchOf(graph, root)), [graph, root]);
}
