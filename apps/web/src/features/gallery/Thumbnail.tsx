import type { GraphDocument } from '@interlock/shared';
import { type ReactNode, useMemo } from 'react';
import { frameOf, type Inks, Picture } from '../canvas/drawing/Picture.tsx';
import { sceneOf, sketchOf } from '../canvas/drawing/scene.ts';
import { positionsOf } from '../canvas/layout/place.ts';

const INKS: Inks = {
  card: 'var(--color-raised)',
  border: 'var(--color-line-strong)',
  ink: 'var(--color-ink)',
  muted: 'var(--color-muted)',
  wire: 'var(--color-faint)',
  quiet: 'var(--color-line-strong)',
  note: 'var(--color-warn-soft)',
};

/** The graph as it will open, in small. */
export function Thumbnail({ document }: { document: GraphDocument }): ReactNode {
  const scene = useMemo(() => {
    const sketch = sketchOf(document);
    return sceneOf(sketch, positionsOf(document, sketch), document.notes);
  }, [document]);
  const { x, y, width, height } = frameOf(scene);
  return (
    <svg aria-hidden="true" viewBox={`${x} ${y} ${width} ${height}`} className="size-full">
      <Picture scene={scene} inks={INKS} />
    </svg>
  );
}
