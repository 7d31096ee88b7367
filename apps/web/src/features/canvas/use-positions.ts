import type { GraphDocument } from '@interlock/shared';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { own } from '../../document/path.ts';
import type { Positions, Sketch } from './drawing/scene.ts';
import { autoLayout, layoutKey } from './layout/auto-layout.ts';
import { needsLayout, placeAll } from './layout/place.ts';

/**
 * Where a graph's cards go: as stored, or as laid out automatically, which changes nothing in the document.
 * Nothing until the first layout is ready.
 */
export function usePositions(graph: GraphDocument, sketch: Sketch): Positions | undefined {
  const isAutomatic = needsLayout(graph);
  const key = useMemo(() => (isAutomatic ? layoutKey(sketch) : ''), [isAutomatic, sketch]);
  const { data: automatic, isPending } = useQuery({
    queryKey: ['layout', key],
    queryFn: () => autoLayout(sketch),
    enabled: isAutomatic,
    staleTime: Infinity,
    networkMode: 'always',
    retry: false,
    placeholderData: keepPreviousData,
  });
  const { layout } = graph;
  return useMemo(() => {
    if (!isAutomatic) return placeAll(sketch, (id) => own(layout, id));
    return isPending ? undefined : placeAll(sketch, (id) => automatic?.get(id));
  }, [isAutomatic, isPending, automatic, sketch, layout]);
}
