import './overview.css';
import { useViewportStore, ViewportPortal } from '@xyflow/react';
import { type CSSProperties, memo, type ReactNode, useMemo } from 'react';
import { HUES } from '../../common/drawing/cards.ts';
import type { Scene } from '../../common/drawing/scene.ts';
import { groupBy } from '../../common/drawing/structure.ts';
import { CardMarks, PointedAt, RunMarks } from './Marks.tsx';
import { boxesOf, lines, rectangles } from './outlines.ts';

/** A large graph from afar: a few paths in place of its cards and edges. Lifted cards leave nothing behind. */
export function Overview({ scene: whole, lifted }: { scene: Scene; lifted: ReadonlySet<string> }): ReactNode {
  // How long one pixel of the screen is in the graph, in steps so that a zoom restyles seldom.
  const pixel = useViewportStore(({ transform }) => Math.round(2 / transform[2]) / 2);
  const scene = useMemo(
    () => ({ ...whole, boxes: new Map([...whole.boxes].filter(([id]) => !lifted.has(id))) }),
    [whole, lifted],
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
