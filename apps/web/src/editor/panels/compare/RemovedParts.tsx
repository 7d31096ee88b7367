import { ViewportPortal } from '@xyflow/react';
import { type ReactNode, useMemo } from 'react';
import { type Box, contains, GRID, inflate, overlaps, pathsOf } from '../../../common/drawing/geometry.ts';
import { placeAll } from '../../../common/drawing/place.ts';
import { extentOf, type Scene, sceneOf } from '../../../common/drawing/scene.ts';
import { sketchOf } from '../../../common/drawing/sketch.ts';
import { graphAt, own } from '../../../document/path.ts';
import { isIn } from '../../session/comparison.ts';
import { useComparison, useView } from '../../session/hooks.ts';

const STEPS = Array.from({ length: 41 }, (_, index) => (index - 20) * 4 * GRID);
const OFFSETS = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y }))).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

/**
 * Finds the free position nearest to where a removed card was. It prefers one inside the drawing, which stays in view.
 */
function nearestGap(was: Box, taken: Box[], extent: Box): Box {
  const spots = OFFSETS.map(({ x, y }) => ({ ...was, x: was.x + x, y: was.y + y }));
  const isFree = (spot: Box): boolean => !taken.some((box) => overlaps(inflate(box, 2 * GRID), spot));
  const isWithin = ({ x, y, width, height }: Box): boolean =>
    contains(extent, { x, y }) && contains(extent, { x: x + width, y: y + height });
  return spots.find((spot) => isWithin(spot) && isFree(spot)) ?? spots.find(isFree) ?? was;
}

/** Draws the nodes and edges that were removed, among those that remain. */
export function RemovedParts({ scene }: { scene: Scene }): ReactNode {
  const path = useView((view) => view.path);
  const found = useComparison((comparison) => comparison.found);
  const removedParts = useMemo(() => {
    const old = found && graphAt(found.old, path);
    if (!old) return undefined;
    const sketch = sketchOf(old);
    const positions = new Map(placeAll(sketch, (id) => scene.boxes.get(id) ?? own(old.layout, id)));
    const cards = [...sketch.cards.values()].filter(({ id }) => !scene.cards.has(id));
    const taken: Box[] = [...scene.boxes.values()];
    for (const { id, width, height } of cards) {
      const spot = nearestGap({ x: 0, y: 0, ...positions.get(id), width, height }, taken, extentOf(scene));
      positions.set(id, spot);
      taken.push(spot);
    }
    const edges = found.report.changes.filter((change) => change.part === 'edge' && isIn(path, change));
    const links = sketch.links.filter(({ id }) => edges.some(({ name }) => name === id));
    // Removed edges are routed around the added cards too.
    const everyCard = new Map([...scene.cards, ...sketch.cards]);
    const drawn = sceneOf({ ...sketch, cards: everyCard, links }, new Map([...scene.boxes, ...positions]));
    return { cards, drawn };
  }, [found, path, scene]);
  if (!removedParts) return null;

  const { cards, drawn } = removedParts;
  return (
    <ViewportPortal>
      <svg aria-hidden="true" className="ghost-wires">
        {drawn.links.map(({ id }) => {
          const { line, arrow } = pathsOf(drawn.routes.get(id) ?? []);
          return (
            <g key={id} data-edge={id}>
              <path className="wire-line" d={line} />
              <path className="wire-arrow" d={arrow} />
            </g>
          );
        })}
      </svg>
      {cards.map(({ id, title, width, height }) => (
        <div
          key={id}
          className="ghost-card"
          style={{ left: drawn.boxes.get(id)?.x, top: drawn.boxes.get(id)?.y, width, height }}
        >
          <s className="card-title">{title}</s>
          <div className="card-badges">
            <span className="card-badge" data-change="removed">
              Removed
            </span>
          </div>
        </div>
      ))}
    </ViewportPortal>
  );
}
