import './overview.css';
import { useViewportStore, ViewportPortal } from '@xyflow/react';
import { type CSSProperties, memo, type ReactNode, useMemo } from 'react';
import { HUES } from '../../common/drawing/cards.ts';
import type { Scene } from '../../common/drawing/scene.ts';
import { groupBy } from '../../common/drawing/structure.ts';
import { CardMarks, PointedAt, RunMarks } from './Marks.tsx';
import { boxesOf, lines, rectangles } from './svg-paths.ts';

/** Draws a large graph at a low zoom as a few SVG paths instead of cards and edges. Dragged cards are left out. */
export function Overview({ scene: whole, draggedIds }: { scene: Scene; draggedIds: ReadonlySet<string> }): ReactNode {
  // This is the length of a screen pixel in graph units. It is rounded so that zooming seldom changes the styles.
  const pixel = useViewportStore(({ transform }) => Math.round(2 / transform[2]) / 2);
  const scene = useMemo(
    () => ({ ...whole, boxes: new Map([...whole.boxes].filter(([id]) => !draggedIds.has(id))) }),
    [whole, draggedIds],
  );
  return (
    <ViewportPortal>
      <div aria-hidden className="overview" style={{ '--pixel': `${pixel}px` } as CSSProperties}>
        <Shapes scene={scene} />
        <RunMarks scene={scene} />
        <svg aria-hidden="true" className="overview-top">
          <CardMarks scene={scene} />
        </svg>
        <PointedAt scene={scene} />
      </div>
    </ViewportPortal>
  );
}

const TILE_WIDTH = 40;

const Shapes = memo(function Shapes({ scene }: { scene: Scene }): ReactNode {
  const cards = [...scene.cards.values()];
  return (
    <svg aria-hidden="true">
      <path className="overview-frames" d={rectangles(scene.frames)} />
      {[...groupBy(scene.links, ({ role }) => role)].map(([role, links]) => (
        <path key={role} className="overview-wires" data-role={role} d={lines(scene, links)} />
      ))}
      <path className="overview-cards" d={rectangles([...scene.boxes.values()])} />
      {Object.entries(HUES).map(([hue, colour]) => {
        const ids = cards.flatMap((card) => (card.hue === hue ? card.id : []));
        const boxes = boxesOf(scene, ids);
        // An irreversible call is coloured from end to end.
        const tiles = hue === 'irreversible' ? boxes : boxes.map((box) => ({ ...box, width: TILE_WIDTH }));
        return <path key={hue} className="overview-tiles" fill={colour} d={rectangles(tiles)} />;
      })}
    </svg>
  );
});
