import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { frameOf, Picture, THEME_INKS } from '../../common/drawing/Picture.tsx';
import { useStillScene } from '../../common/drawing/use-still-scene.ts';

/** A graph's picture, no larger than life or than a sheet of paper. */
export function Drawing({ graph, caption }: { graph: GraphDocument; caption: string }): ReactNode {
  const scene = useStillScene(graph);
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
        <Picture scene={scene} inks={THEME_INKS} detailed />
      </svg>
      <figcaption className="text-center text-faint text-xs">{caption}</figcaption>
    </figure>
  );
}
