import { useMemo } from 'react';
import { create } from 'zustand';
import { type Link, structureOf } from '../../../common/drawing/structure.ts';
import { type Ways, waysTo } from '../../../common/reach/ways.ts';
import { own } from '../../../document/path.ts';
import { useGraph, usePlace } from '../../session/hooks.ts';

/** The edges of the way that is pointed at in the inspector. The canvas then lights that way alone. */
export const usePointedWay = create<{ links?: Link[] }>(() => ({}));

/** The ways to a tool of the graph shown, if it is irreversible. */
export function useWays(tool: string | undefined): Ways | undefined {
  const graph = useGraph();
  const { root } = usePlace();
  return useMemo(
    () =>
      tool !== undefined && own(graph.tools, tool)?.effect === 'irreversible'
        ? waysTo({ root, graph }, structureOf(graph), tool)
        : undefined,
    [root, graph, tool],
  );
}
