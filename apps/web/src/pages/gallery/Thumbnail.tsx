import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { frameOf, SceneSvg, THEME_COLOURS } from '../../common/drawing/SceneSvg.tsx';
import { useStaticScene } from '../../common/drawing/use-static-scene.ts';

/** A small drawing of the graph, laid out as it will be when opened. */
export function Thumbnail({ document }: { document: GraphDocument }): ReactNode {
  const scene = useStaticScene(document);
  const { x, y, width, height } = frameOf(scene);
  return (
    <svg aria-hidden="true" viewBox={`${x} ${y} ${width} ${height}`} className="size-full">
      <SceneSvg scene={scene} colours={THEME_COLOURS} />
    </svg>
  );
}
