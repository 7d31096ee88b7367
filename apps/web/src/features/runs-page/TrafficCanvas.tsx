import type { GraphDocument } from '@interlock/shared';
import { Maximize, ZoomIn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../ui/IconButton.tsx';
import { counted } from '../canvas/drawing/describe.ts';
import { type Box, middleOf, pathsOf } from '../canvas/drawing/geometry.ts';
import { frameOf, Picture, THEME_INKS } from '../canvas/drawing/Picture.tsx';
import type { Scene } from '../canvas/drawing/scene.ts';
import { useStillScene } from '../canvas/use-still-scene.ts';
import { duration } from '../runs/words.ts';
import type { NodeTime, Paint } from './paint.ts';

/** An edge that no run took is left faint. */
const INKS = { ...THEME_INKS, wire: THEME_INKS.quiet };
const CHARACTER_WIDTH = 6;

/** A graph with each edge as thick as it was busy, and on each card the mean time of a visit. */
export function TrafficCanvas({ graph, paint }: { graph: GraphDocument; paint: Paint }): ReactNode {
  const scene = useStillScene(graph);
  const [isWhole, setWhole] = useState(false);
  const frame = frameOf(scene);
  return (
    <div className="relative min-w-0 bg-canvas">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by keyboard too */}
      <section aria-label="Canvas" tabIndex={0} className="h-140 overflow-auto -outline-offset-2">
        <svg
          role="img"
          aria-label="The graph, with how often each edge was taken and the mean time at each node"
          viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
          width={frame.width}
          className={isWhole ? 'size-full' : 'mx-auto'}
        >
          <Picture scene={scene} inks={INKS} detailed />
          <Edges scene={scene} counts={paint.edges} />
          <Cards scene={scene} times={paint.nodes} />
        </svg>
      </section>
      <div className="popup absolute top-3 left-3 z-0 p-0.5 shadow-card">
        <IconButton
          icon={isWhole ? ZoomIn : Maximize}
          label={isWhole ? 'Show it at full size' : 'Fit the whole graph'}
          onClick={() => setWhole(!isWhole)}
        />
      </div>
    </div>
  );
}

function Edges({ scene, counts }: { scene: Scene; counts: Paint['edges'] }): ReactNode {
  const most = Math.max(...counts.values());
  const taken = [...counts].flatMap(([id, count]) => {
    const points = scene.routes.get(id);
    return points && points.length > 1 ? { id, count, points, ...pathsOf(points) } : [];
  });
  return (
    <>
      {taken.map(({ id, count, line, arrow }) => (
        <g key={id} className="fill-accent">
          <path d={line} className="fill-none stroke-accent" strokeWidth={1.5 + (3.5 * count) / most} />
          <path d={arrow} />
        </g>
      ))}
      {taken.map(({ id, count, points }) => {
        const { x, y } = middleOf(points);
        return (
          <g key={id} data-edge={id}>
            <title>{`${id}: taken ${counted(count, 'time')}`}</title>
            <Tag
              right={x + widthOf(String(count)) / 2}
              y={y}
              text={String(count)}
              fill="fill-accent"
              ink="fill-on-accent"
            />
          </g>
        );
      })}
    </>
  );
}

function Cards({ scene, times }: { scene: Scene; times: Paint['nodes'] }): ReactNode {
  return [...scene.boxes].map(([id, box]) => {
    const time = times.get(id);
    if (time) return <Times key={id} box={box} time={time} />;
    return <rect key={id} {...box} rx={8} className="fill-canvas/50" />;
  });
}

function Times({ box, time: { node, visits, workMs, waitMs } }: { box: Box; time: NodeTime }): ReactNode {
  const mean = (ms: number, word: string): string => (ms / visits >= 1 ? `${duration(ms / visits)} ${word}` : '');
  const [work, wait] = [mean(workMs, 'work'), mean(waitMs, 'waiting')];
  const [right, y] = [box.x + box.width - 4, box.y + box.height + 1];
  return (
    <g data-node={node}>
      {work && <Tag right={right} y={y} text={work} fill="fill-ok-soft stroke-ok" ink="fill-ok" />}
      {wait && (
        <Tag
          right={right - (work ? widthOf(work) + 4 : 0)}
          y={y}
          text={wait}
          fill="fill-warn-soft stroke-warn"
          ink="fill-warn"
        />
      )}
    </g>
  );
}

const widthOf = (text: string): number => text.length * CHARACTER_WIDTH + 10;

function Tag({
  right,
  y,
  text,
  fill,
  ink,
}: {
  right: number;
  y: number;
  text: string;
  fill: string;
  ink: string;
}): ReactNode {
  const width = widthOf(text);
  return (
    <>
      <rect x={right - width} y={y - 7.5} width={width} height={15} rx={7.5} className={fill} />
      <text x={right - width / 2} y={y + 3.5} textAnchor="middle" fontSize={10.5} fontWeight={600} className={ink}>
        {text}
      </text>
    </>
  );
}
