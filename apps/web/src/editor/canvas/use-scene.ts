import type { GraphDocument } from '@interlock/shared';
import { useLayoutEffect, useMemo, useRef } from 'react';
import type { Scene } from '../../common/drawing/scene.ts';
import { useDocument, useSession } from '../session/hooks.ts';
import { type Drawing, redraw } from './redraw.ts';

/** Builds the scene of a graph, and stores it in the session for the commands that act on it. */
export function useScene(graph: GraphDocument): Scene {
  const session = useSession();
  const earlier = useRef<Drawing>(undefined);
  const root = useDocument(({ document }) => document);
  const scene = useMemo(() => redraw(graph, root, earlier.current), [graph, root]);
  useLayoutEffect(() => {
    earlier.current = { graph, root, scene };
    session.canvas.showScene(scene);
  }, [session, graph, root, scene]);
  return scene;
}
