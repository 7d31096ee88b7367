import type { GraphDocument, Point } from '@interlock/shared';
import { Maximize, ZoomIn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Card, portsDrawnBy } from '../../common/drawing/cards.ts';
import { counted } from '../../common/drawing/describe.ts';
import { type Box, GRID, pathsOf } from '../../common/drawing/geometry.ts';
import { frameOf, SceneSvg, THEME_COLOURS } from '../../common/drawing/SceneSvg.tsx';
import type { Scene } from '../../common/drawing/scene.ts';
import { LINE_HEIGHT } from '../../common/drawing/text.ts';
import { useStaticScene } from '../../common/drawing/use-static-scene.ts';
import { duration } from '../../common/words.ts';
import { edgeId } from '../../document/edges.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import type { GraphTraffic, NodeTime } from './traffic.ts';

/** An edge that no run took is left faint. */
const COLOURS = { ...THEME_COLOURS, wire: THEME_COLOURS.quiet };
const DIGIT_WIDTH = 7;

interface TrafficCanvasProps {
  graph: GraphDocument;
  root: GraphDocument;
  graphTraffic: GraphTraffic;
}

/**
 * Draws a graph in which each edge's thickness shows how often it was taken, and each card shows the mean time of a
 * visit.
 */
export function TrafficCanvas({ graph, root, graphTraffic }: TrafficCanvasProps): ReactNode {
  const scene = useStaticScene(graph, root);
  const [isWhole, setWhole] = useState(true);
  const frame = frameOf(scene);
  return (
    <div className="relative min-w-0 bg-canvas">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by keyboard too */}
      <section aria-label="Canvas" tabIndex={0} className="h-96 overflow-auto md:h-160 -outline-offset-2">
        <svg
          role="img"
          aria-label="The graph, with how often each edge was taken and the mean time at each node"
          viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
          width={frame.width}
          className={isWhole ? 'mx-auto h-full max-w-full' : 'mx-auto'}
        >
          <SceneSvg scene={scene} colours={COLOURS} detailed />
          <Edges scene={scene} counts={graphTraffic.edges} />
          <Cards scene={scene} times={graphTraffic.nodes} />
        </svg>
      </section>
      <div className="popup absolute top-3 right-3 z-0 p-0.5 shadow-card">
        <IconButton
          icon={isWhole ? ZoomIn : Maximize}
          label={isWhole ? 'Show it at full size' : 'Fit the whole graph'}
          onClick={() => setWhole(!isWhole)}
        />
      </div>
    </div>
  );
}

/** Finds a point near an edge's start for its count. Further along, edges merge and the count would be ambiguous. */
function nearStart(points: readonly Point[], below: number): Point {
  const [start = { x: 0, y: 0 }, bend = start, after = bend] = points;
  const down = Math.min(bend.y - start.y, below);
  return { x: start.x + Math.sign(after.x - bend.x) * (down < below ? 16 : 0), y: start.y + down };
}

function Edges({ scene, counts }: { scene: Scene; counts: GraphTraffic['edges'] }): ReactNode {
  // Ports that lead to one node share a line, which shows their total.
  const taken = scene.links.flatMap(({ id, from, port }) => {
    const card = scene.cards.get(from);
    const count = portsDrawnBy(card, port).reduce(
      (sum, one) => sum + (counts.get(edgeId({ from, port: one })) ?? 0),
      0,
    );
    const points = scene.routes.get(id) ?? [];
    return card && count > 0 ? { id, count, ...nearStart(points, card.foot + GRID), ...pathsOf(points) } : [];
  });
  const most = Math.max(...taken.map(({ count }) => count));
  return (
    <>
      {taken.map(({ id, count, line, arrow }) => (
        <g key={id} className="fill-accent">
          <path d={line} className="fill-none stroke-accent" strokeWidth={1.5 + (3.5 * count) / most} />
          <path d={arrow} />
        </g>
      ))}
      {taken.map(({ id, count, x, y }) => {
        const width = String(count).length * DIGIT_WIDTH + 9;
        return (
          <g key={id} data-edge={id}>
            <title>{`${id}: taken ${counted(count, 'time')}`}</title>
            <rect x={x - width / 2} y={y - 8} width={width} height={16} rx={8} className="fill-accent" />
            <text x={x} y={y + 4} textAnchor="middle" fontSize={11.5} fontWeight={600} className="fill-on-accent">
              {count}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** Fades the cards that no run entered. */
function Cards({ scene, times }: { scene: Scene; times: GraphTraffic['nodes'] }): ReactNode {
  return [...scene.boxes].map(([id, box]) => {
    const time = times.get(id);
    if (time) return <Times key={id} box={box} card={scene.cards.get(id)} time={time} />;
    return (
      <rect key={id} x={box.x} y={box.y} width={box.width} height={box.height} rx={8} className="fill-canvas/50" />
    );
  });
}

/** Shows each node's times in place of its card's summary. */
function Times({ box: { x, y: top, width }, card, time }: { box: Box; card?: Card; time: NodeTime }): ReactNode {
  const y = top + (card?.titleLines.length ?? 1) * LINE_HEIGHT;
  const { node, visits, workMs, waitMs } = time;
  const mean = (ms: number, word: string): string => (ms / visits >= 1 ? `${duration(ms / visits)} ${word} ` : '');
  const [work, wait] = [mean(workMs, 'work'), mean(waitMs, 'wait')];
  if (!work && !wait) return null;
  return (
    <g data-node={node}>
      <rect
        x={x + 42}
        y={y + 4.5}
        width={width - 46}
        height={(card?.summaryLines.length ?? 1) * LINE_HEIGHT}
        rx={4}
        className={wait ? 'fill-warn-soft' : 'fill-ok-soft'}
      />
      <text x={x + 45} y={y + 16.5} fontSize={work && wait ? 9 : 11.5} fontWeight={600}>
        <tspan className="fill-warn">{wait}</tspan>
        <tspan className="fill-ok">{work}</tspan>
      </text>
    </g>
  );
}
