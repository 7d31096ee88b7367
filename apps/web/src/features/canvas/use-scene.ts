import type { GraphDocument, Point } from '@interlock/shared';
import { useLayoutEffect, useMemo, useRef } from 'react';
import type { Routes } from './drawing/routes.ts';
import { type Scene, sceneOf, sketchOf } from './drawing/scene.ts';
import { noteId } from './elements.ts';
import { positionsOf } from './layout/place.ts';
import { useCanvas } from './store.ts';

/** Up to this many edges all are routed afresh after a move, so that a drawing does not depend on how it came about. */
const MOST_TO_REROUTE = 60;

/** The drawing of a graph, with the cards and notes being dragged at their present places. */
export function useScene(graph: GraphDocument, dragged: ReadonlyMap<string, Point>): Scene | undefined {
  const sketch = useMemo(() => sketchOf(graph), [graph]);
  const positions = useMemo(() => positionsOf(graph, sketch), [graph, sketch]);
  const earlier = useRef<{ routes: Routes; geometry: string }>(undefined);

  const drawn = useMemo(() => {
    if (!positions) return undefined;
    const geometry = dragged.size
      ? ''
      : JSON.stringify([sketch.links, [...sketch.cards.values()].map(({ width }) => width), [...positions]]);
    const keepsRoutes =
      dragged.size > 0 || sketch.links.length > MOST_TO_REROUTE || geometry === earlier.current?.geometry;
    const notes = graph.notes?.map((note, index) => ({ ...note, ...dragged.get(noteId(index)) }));
    const routes = keepsRoutes ? earlier.current?.routes : undefined;
    return { geometry, scene: sceneOf(sketch, new Map([...positions, ...dragged]), notes, routes) };
  }, [sketch, positions, dragged, graph.notes]);

  useLayoutEffect(() => {
    earlier.current = drawn && { routes: drawn.scene.routes, geometry: drawn.geometry };
    useCanvas.setState({ scene: drawn?.scene });
  }, [drawn]);
  return drawn?.scene;
}
