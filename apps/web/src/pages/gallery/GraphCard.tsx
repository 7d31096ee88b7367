import type { GraphDocument, GraphSummary } from '@interlock/shared';
import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { counted } from '../../common/drawing/describe.ts';
import { layOut } from '../../common/drawing/place.ts';
import { frameOf, SceneSvg, THEME_COLOURS } from '../../common/drawing/SceneSvg.tsx';
import { sketchIn } from '../../common/drawing/scene.ts';

export const CARD_GRID = 'grid grid-cols-[repeat(auto-fill,minmax(200px,1fr))] gap-4';

/** The frame that a saved graph and a template share. The link or button in its heading stretches over all of it. */
export function GraphCard({ picture, children }: { picture: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="relative flex flex-col overflow-hidden rounded-xl border bg-panel shadow-card transition hover:border-accent hover:shadow-pop">
      <div className="h-36 border-b bg-sunken/60 p-3">{picture}</div>
      <div className="flex flex-1 flex-col gap-1 p-3">{children}</div>
    </li>
  );
}

/** A small drawing of the graph, laid out as it will be when opened. */
export function Thumbnail({ document }: { document: GraphDocument }): ReactNode {
  // A condition's source is about as long as its words, and takes the same room.
  const scene = useMemo(
    () => layOut(document, sketchIn({ root: document, allowance: () => '', condition: (source) => source }, document)),
    [document],
  );
  const { x, y, width, height } = frameOf(scene);
  return (
    // A graph of a few nodes is drawn at half its size at most, so that it does not dwarf its neighbours.
    <svg
      aria-hidden="true"
      viewBox={`${x} ${y} ${width} ${height}`}
      className="mx-auto size-full"
      style={{ maxWidth: width / 2 }}
    >
      <SceneSvg scene={scene} colours={THEME_COLOURS} />
    </svg>
  );
}

export function contentsOf({ nodes, rules, scenarios }: Pick<GraphSummary, 'nodes' | 'rules' | 'scenarios'>): string {
  const parts = [counted(nodes, 'node'), rules && counted(rules, 'rule'), scenarios && counted(scenarios, 'scenario')];
  return parts.filter(Boolean).join(' · ');
}
