import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { frameOf, SceneSvg, THEME_COLOURS } from '../../common/drawing/SceneSvg.tsx';
import { useStaticScene } from '../../common/drawing/use-static-scene.ts';

/** Draws a graph, scaled down to fit a sheet of paper but never enlarged. */
export function Drawing({ graph, caption }: { graph: GraphDocument; caption: string }): ReactNode {
  const scene = useStaticScene(graph);
  const { x, y, width, height } = frameOf(scene);
  return (
    <figure className="break-inside-avoid">
      <svg
        role="img"
        aria-label={caption}
        viewBox={`${x} ${y} ${width} ${height}`}
        width={width}
        className="mx-auto max-w-full print:max-h-[185mm]"
      >
        <SceneSvg scene={scene} colours={THEME_COLOURS} detailed />
      </svg>
      <figcaption className="text-center text-faint text-xs">{caption}</figcaption>
    </figure>
  );
}
