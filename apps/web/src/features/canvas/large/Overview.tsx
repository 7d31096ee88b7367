import './overview.css';
import { useViewportStore, ViewportPortal } from '@xyflow/react';
import { type CSSProperties, memo, type ReactNode, useMemo } from 'react';
import { type Card, HUES } from '../drawing/cards.ts';
import type { Box } from '../drawing/geometry.ts';
import type { Scene } from '../drawing/scene.ts';
import { groupBy, type Link } from '../drawing/structure.ts';
import type { Drag } from '../use-drag.ts';
import { CardMarks, PointedAt, RunMarks } from './Marks.tsx';
import { boxesOf, lines, rectangles } from './outlines.ts';

/** A large graph from afar: a few paths in place of its cards and edges. */
export function Overview({ still, scene, lifted }: Drag): ReactNode {
  // How long one pixel of the screen is in the graph, in steps so that a zoom restyles seldom.
  const pixel = useViewportStore(({ transform }) => Math.round(2 / transform[2]) / 2);
  const [resting, moving] = useMemo(() => {
    const isLifted = ({ id }: Card): boolean => lifted.has(id);
    const isPulled = ({ from, to }: Link): boolean => lifted.has(from) || lifted.has(to);
    const cards = [...still.cards.values()];
    return [
      { cards: cards.filter((card) => !isLifted(card)), links: still.links.filter((link) => !isPulled(link)) },
      { cards: cards.filter(isLifted), links: still.links.filter(isPulled) },
    ];
  }, [still, lifted]);

  return (
    <ViewportPortal>
      <div aria-hidden className="overview" style={{ '--pixel': `${pixel}px` } as CSSProperties}>
        <svg aria-hidden="true">
          <path className="overview-frames" d={useMemo(() => rectangles(still.frames), [still.frames])} />
          <Shapes scene={still} {...resting} />
        </svg>
        <RunMarks scene={still} links={resting.links} lifted={lifted} />
        <svg aria-hidden="true" className="overview-top">
          <Shapes scene={scene} {...moving} />
          <CardMarks scene={scene} />
          <PointedAt scene={scene} />
        </svg>
      </div>
    </ViewportPortal>
  );
}

const TILE_WIDTH = 40;

const Shapes = memo(function Shapes({
  scene,
  cards,
  links,
}: {
  scene: Scene;
  cards: Card[];
  links: Link[];
}): ReactNode {
  const boxesFor = (some: Card[]): Box[] =>
    boxesOf(
      scene,
      some.map(({ id }) => id),
    );
  return (
    <>
      {[...groupBy(links, ({ role }) => role)].map(([role, some]) => (
        <path key={role} className="overview-wires" data-role={role} d={lines(scene, some)} />
      ))}
      <path className="overview-cards" d={rectangles(boxesFor(cards))} />
      {Object.entries(HUES).map(([hue, colour]) => {
        const boxes = boxesFor(cards.filter((card) => card.hue === hue));
        // An irreversible call is coloured from end to end.
        const tiles = hue === 'irreversible' ? boxes : boxes.map((box) => ({ ...box, width: TILE_WIDTH }));
        return <path key={hue} className="overview-tiles" fill={colour} d={rectangles(tiles)} />;
      })}
    </>
  );
});
