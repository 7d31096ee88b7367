import type { GraphDocument } from '@interlock/shared';
import type { ReactNode } from 'react';
import { frameOf, Picture, THEME_INKS } from '../../common/drawing/Picture.tsx';
import { useStillScene } from '../../common/drawing/use-still-scene.ts';

/** The graph as it will open, in small. */
export function Thumbnail({ document }: { document: GraphDocument }): ReactNode {
  const scene = useStillScene(document);
  const { x, y, width, height } = frameOf(scene);
  return (
    <svg aria-hidden="true" viewBox={`${x} ${y} ${width} ${height}`} className="size-full">
      <Picture scene={scene} inks={THEME_INKS} />
    </svg>
  );
}
