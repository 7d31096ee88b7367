import type { Point } from '@interlock/shared';
import { type EdgeProps, EdgeToolbar } from '@xyflow/react';
import { Plus, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { middleOf, pathsOf, toward } from '../../common/drawing/geometry.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { useIsDead } from '../panels/rules/marks.tsx';
import { useRunPrefix } from '../session/canvas.ts';
import { useChange } from '../session/comparison.ts';
import { useEdgeCoverage } from '../session/coverage.ts';
import { showOverlay } from '../session/dialog.ts';
import { useEdgeRun } from '../session/run.ts';
import { useView } from '../session/view.ts';
import { deleteSelection } from './actions.ts';
import type { WireElement } from './elements.ts';

const GRIP_OFFSET = 11;

export const Wire = memo(function Wire({
  id,
  source,
  sourceHandleId,
  target,
  data,
  selected,
}: EdgeProps<WireElement>): ReactNode {
  const exit = { from: source, port: sourceHandleId ?? '' };
  const nodePath = useRunPrefix() + source;
  const run = useEdgeRun(nodePath, exit.port, target);
  const coverage = useEdgeCoverage(nodePath, exit.port);
  const isDead = useIsDead(source, exit.port);
  const change = useChange('edge', id);
  const isAlone = useView(({ selection }) => selection.nodes.length === 0 && selection.edges.length === 1);
  if (!data) return null;
  const { line, arrow } = pathsOf(data.points);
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
      <path className="wire-arrow" d={arrow} />
      {isDead && (
        <text className="wire-remark" {...middleOf(data.points)}>
          never taken
        </text>
      )}
      {selected && isAlone && <Grips points={data.points} />}
      {selected && isAlone && (
        <EdgeToolbar edgeId={id} {...middleOf(data.points)} alignX="right" isVisible className="nopan">
          {/* biome-ignore lint/a11y: it only keeps its buttons' clicks from selecting the edge again */}
          <div
            className="popup pointer-events-auto mr-3 flex flex-row-reverse p-0.5"
            onClick={(event) => event.stopPropagation()}
          >
            <IconButton
              size="sm"
              icon={Plus}
              label="Insert a node"
              shortcut="A"
              onClick={() => showOverlay({ type: 'node', exit })}
            />
            <IconButton size="sm" icon={Trash2} label="Delete the edge" shortcut="Del" onClick={deleteSelection} />
          </div>
        </EdgeToolbar>
      )}
    </g>
  );
});

/** Where either end of an edge is picked up. React Flow's own, unseen, anchors lie there. */
function Grips({ points }: { points: Point[] }): ReactNode {
  return [points, points.toReversed()].map(([end, next]) => {
    if (!end || !next) return null;
    const { x, y } = toward(end, next, GRIP_OFFSET);
    return <circle key={`${x} ${y}`} className="wire-grip" cx={x} cy={y} r={3.5} />;
  });
}
