import { useViewportStore, ViewportPortal } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import type { Scene } from '../../../common/drawing/scene.ts';
import { nodesUsing } from '../../../common/reach/users.ts';
import type { Subject } from '../../../document/subjects.ts';
import { boxesOf, lines, rectangles } from '../../canvas/svg-paths.ts';
import { useGraph, usePlace } from '../../session/hooks.ts';
import { usePointedWay, useWays } from '../../widgets/reach/use-ways.ts';

/**
 * Lights the cards that use a definition, and the ways to an irreversible tool. The light is two paths below the graph,
 * so it costs the cards nothing, and shows in the overview too.
 */
export function Lights({ scene, type, name }: Subject & { scene: Scene }): ReactNode {
  const graph = useGraph();
  const { root } = usePlace();
  const users = useMemo(() => nodesUsing({ root, graph }, { type, name }), [root, graph, type, name]);
  const ways = useWays(type === 'tool' ? name : undefined);
  const links = usePointedWay((pointed) => pointed.links) ?? ways?.links;
  // Far out, the light grows so as to stay visible. This is rounded so that zooming seldom renders it again.
  const scale = useViewportStore(({ transform }) => Math.max(1, Math.round(0.6 / transform[2])));
  const cards = useMemo(() => rectangles(boxesOf(scene, users)), [scene, users]);
  const edges = useMemo(() => lines(scene, links ?? []), [scene, links]);
  return (
    <ViewportPortal>
      <svg
        role="img"
        aria-label={`Lit: ${[...users].flatMap((id) => scene.cards.get(id)?.title ?? []).join(', ') || 'nothing'}`}
        className="pointer-events-none absolute -z-2 overflow-visible in-data-[lifting=true]:hidden"
        stroke="var(--color-lit)"
        strokeLinejoin="round"
      >
        <path d={edges} fill="none" strokeWidth={7 * scale} />
        <path d={cards} fill="var(--color-lit)" strokeWidth={12 * scale} />
      </svg>
    </ViewportPortal>
  );
}
