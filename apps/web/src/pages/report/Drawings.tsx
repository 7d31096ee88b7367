import { type ReactNode, useMemo } from 'react';
import type { Box } from '../../common/drawing/geometry.ts';
import { frameAround, frameOf, SceneSvg, THEME_COLOURS } from '../../common/drawing/SceneSvg.tsx';
import { useStaticScene } from '../../common/drawing/use-static-scene.ts';
import type { Within } from '../../common/reach/guards.ts';
import { layOut } from '../../common/topology/layout.ts';
import { TopologySvg } from '../../common/topology/TopologySvg.tsx';
import { titleOfTopology, topologyOf } from '../../common/topology/topology.ts';
import { isSpecialist, type Specialist } from '../../document/specialists.ts';

type Props = Within & { caption: string };

/** Draws a graph, and then the tools of each of its specialists. */
export function Drawings({ graph, root, caption }: Props): ReactNode {
  const scene = useStaticScene(graph, root);
  return (
    <>
      <Figure frame={frameOf(scene)} caption={caption}>
        <SceneSvg scene={scene} colours={THEME_COLOURS} detailed />
      </Figure>
      {graph.nodes.map(
        (node) =>
          isSpecialist(node) && <Tools key={node.id} graph={graph} root={root} caption={caption} specialist={node} />,
      )}
    </>
  );
}

function Tools({ graph, root, caption, specialist }: Props & { specialist: Specialist }): ReactNode {
  const scene = useMemo(() => layOut(topologyOf({ graph, root }, specialist)), [graph, root, specialist]);
  if (scene.cards.length === 0) return null;
  return (
    <Figure frame={frameAround(scene.extent)} caption={`${caption} / ${titleOfTopology(specialist)}`}>
      <TopologySvg scene={scene} colours={THEME_COLOURS} />
    </Figure>
  );
}

/** A drawing is scaled down to fit a sheet of paper, but never enlarged. */
function Figure({ frame, caption, children }: { frame: Box; caption: string; children: ReactNode }): ReactNode {
  const { x, y, width, height } = frame;
  return (
    <figure className="break-inside-avoid">
      <svg
        role="img"
        aria-label={caption}
        viewBox={`${x} ${y} ${width} ${height}`}
        width={width}
        className="mx-auto max-w-full print:max-h-[185mm]"
      >
        {children}
      </svg>
      <figcaption className="text-center text-faint text-xs">{caption}</figcaption>
    </figure>
  );
}
