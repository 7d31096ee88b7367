import { ANY_PORT, type Point } from '@interlock/shared';
import { type EdgeProps, EdgeToolbar, useViewportStore } from '@xyflow/react';
import { Plus, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CARD_WIDTH, middleOf, pathsOf, SPINE, segmentsOf, toward } from '../../common/drawing/geometry.ts';
import { leastHiding } from '../../common/drawing/hiding.ts';
import { edgeId } from '../../document/edges.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { isIn } from '../session/comparison.ts';
import {
  useCanvas,
  useChange,
  useCoverage,
  useProof,
  useRun,
  useRunPrefix,
  useSession,
  useView,
} from '../session/hooks.ts';
import { tookEdge } from '../session/run-overlay.ts';
import { deleteSelection } from './actions.ts';
import type { WireElement } from './elements.ts';

const GRIP_OFFSET = 11;
const PORT_RADIUS = 4;

/** The head of an edge that is drawn backwards, which stops short of its port. */
function backArrow([port, next]: Point[]): string {
  return port && next ? pathsOf([next, toward(port, next, PORT_RADIUS)]).arrow : '';
}

/** Draws an edge. It is called a wire here because both the graph and React Flow have a type named `Edge`. */
export const Wire = memo(function Wire({
  id,
  source,
  sourceHandleId,
  target,
  data,
  selected,
}: EdgeProps<WireElement>): ReactNode {
  const session = useSession();
  const exit = { from: source, port: sourceHandleId ?? '' };
  const nodePath = useRunPrefix() + source;
  const ports = data?.ports ?? [];
  const run = useRun(({ overlay }) =>
    ports.some((port) => tookEdge(overlay, session.document.root, nodePath, port, target))
      ? overlay.rewound.has(nodePath)
        ? 'rewound'
        : 'taken'
      : overlay.ended
        ? 'not-taken'
        : undefined,
  );
  const coverage = useCoverage('taken', ...ports.map((port) => `${nodePath}.${port}`));
  const isDead = useIsDead(source, ports);
  const change = useChange('edge', ...ports.map((port) => edgeId({ from: source, port })));
  const isAlone = useView(({ selection }) => selection.nodes.length === 0 && selection.edges.length === 1);
  if (!data) return null;
  const { line, arrow } = pathsOf(data.points);
  const belowLabels = data.points.map((point, index) => (index ? point : { x: point.x, y: point.y + data.foot }));
  return (
    <g
      className="wire"
      data-role={data.link.role}
      data-run={run}
      data-coverage={coverage}
      data-dead={isDead}
      data-change={change}
    >
      <path className="wire-reach" d={line} />
      <path className="wire-line" d={line} />
      <path className="wire-arrow" d={run === 'rewound' ? backArrow(data.points) : arrow} />
      {isDead && (
        <text className="wire-remark" {...middleOf(belowLabels)}>
          never taken
        </text>
      )}
      {selected && isAlone && <Grips points={data.points} />}
      {selected && isAlone && (
        <Beside id={id} points={belowLabels}>
          {/* biome-ignore lint/a11y: it only keeps its buttons' clicks from selecting the edge again */}
          <div
            className="popup pointer-events-auto flex flex-row-reverse p-0.5"
            onClick={(event) => event.stopPropagation()}
          >
            <IconButton
              size="sm"
              icon={Plus}
              label="Insert a node"
              shortcut="A"
              onClick={() => session.dialog.open({ type: 'node', exit })}
            />
            <IconButton
              size="sm"
              icon={Trash2}
              label="Delete the edge"
              shortcut="Del"
              onClick={() => deleteSelection(session)}
            />
          </div>
        </Beside>
      )}
    </g>
  );
});

const TOOLBAR = { width: 56, height: 32, gap: 10 };

/** Places a toolbar beside its edge, where it hides the least. */
function Beside({ id, points, children }: { id: string; points: Point[]; children: ReactNode }): ReactNode {
  const scene = useCanvas((canvas) => canvas.scene);
  const zoom = useViewportStore(({ transform }) => transform[2]);
  if (!scene) return null;
  const [width, height, gap] = [TOOLBAR.width / zoom, TOOLBAR.height / zoom, TOOLBAR.gap / zoom];
  const middles = [middleOf(points), ...segmentsOf(points).map(middleOf)];
  // The further places clear the cards at the ends of a short edge.
  const places = [0, SPINE, CARD_WIDTH].flatMap((further) =>
    middles.flatMap(({ x, y }) => [
      { x: x - gap - width - further, y: y - height / 2, width, height },
      { x: x + gap + further, y: y - height / 2, width, height },
      { x: x - width / 2, y: y + gap, width, height },
      { x: x - width / 2, y: y - gap - height, width, height },
    ]),
  );
  const { x, y } = leastHiding(scene, places);
  return (
    <EdgeToolbar edgeId={id} x={x + width / 2} y={y + height / 2} isVisible className="nopan">
      {children}
    </EdgeToolbar>
  );
}

/** Marks the points at which an edge's ends can be dragged. React Flow's invisible anchors are in the same places. */
function Grips({ points }: { points: Point[] }): ReactNode {
  return [points, points.toReversed()].map(([end, next]) => {
    if (!end || !next) return null;
    const { x, y } = toward(end, next, GRIP_OFFSET);
    return <circle key={`${x} ${y}`} className="wire-grip" cx={x} cy={y} r={3.5} />;
  });
}

/** Whether the solver has shown that no run leaves this node of the graph shown by any of these ports. */
function useIsDead(id: string, ports: string[]): boolean {
  const path = useView((view) => view.path);
  const { proof } = useProof();
  if (!proof || ports.includes(ANY_PORT)) return false;
  return ports.every((port) =>
    proof.diagnostics.some(
      (found) => found.code === 'dead-branch' && found.node === id && found.port === port && isIn(path, found),
    ),
  );
}
