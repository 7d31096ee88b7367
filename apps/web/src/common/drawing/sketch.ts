import { describeAllowance, describeCondition } from '@interlock/engine';
import { type GraphDocument, numberFormatOf } from '@interlock/shared';
import type { Setting } from './describe.ts';
import { type Sketch, sketchIn } from './scene.ts';

// Only this module of the drawing needs the parser of expressions. Thumbnails show no text, and load without it.

export function settingOf(root: GraphDocument): Setting {
  const number = numberFormatOf(root);
  return {
    root,
    allowance: (quota, graph) => describeAllowance(quota, graph, number),
    condition: (source, graph, holds) => describeCondition(source, graph, { brief: true, holds, number }),
  };
}

/** Sketches `graph`, which is `root` or one of its subgraphs. */
export const sketchOf = (graph: GraphDocument, root = graph): Sketch => sketchIn(settingOf(root), graph);
