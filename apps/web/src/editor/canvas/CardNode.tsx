import { Handle, type NodeProps, Position, useConnection } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { type Card, portLabel } from '../../common/drawing/cards.ts';
import { ChangeMark } from '../panels/compare/marks.tsx';
import { RuleMark } from '../panels/rules/marks.tsx';
import { BreakpointMark, StepMark } from '../panels/simulator/marks.tsx';
import { useRunPrefix } from '../session/canvas.ts';
import { useNodeCoverage } from '../session/coverage.ts';
import { showOverlay } from '../session/dialog.ts';
import { useNodeRun } from '../session/run.ts';
import { useView } from '../session/view.ts';
import { ProblemBadge } from './CardBadges.tsx';
import { CardFace } from './CardFace.tsx';
import { type CardElement, FOLDED } from './elements.ts';

export const CardNode = memo(function CardNode({
  data: { card },
  selected,
  dragging,
}: NodeProps<CardElement>): ReactNode {
  const { id } = card;
  const nodePath = useRunPrefix() + id;
  const run = useNodeRun(nodePath);
  const coverage = useNodeCoverage(nodePath);
  const isAlone = useView(({ selection }) => selection.nodes.length === 1);
  const isWiring = useConnection(({ fromNode }) => fromNode?.id === id);
  return (
    <CardFace
      card={card}
      run={run}
      coverage={coverage}
      onOpenPort={(port) => pickTarget(id, port)}
      badges={
        <>
          <ChangeMark id={id} />
          <RuleMark id={id} />
          <ProblemBadge id={id} />
        </>
      }
    >
      <StepMark nodePath={nodePath} />
      <BreakpointMark nodePath={nodePath} />
      {((selected && isAlone && !dragging) || isWiring) && <FoldedPorts card={card} />}
    </CardFace>
  );
});

function pickTarget(from: string, port: string): void {
  showOverlay({ type: 'node', exit: { from, port } });
}

function FoldedPorts({ card: { id, folded, width } }: { card: Card }): ReactNode {
  if (folded.length === 0) return null;
  return (
    <div className="card-folded" style={{ left: width + FOLDED.gap, width: FOLDED.width, padding: FOLDED.padding }}>
      {folded.map((name) => (
        <Handle
          key={name}
          id={name}
          type="source"
          position={Position.Right}
          style={{ height: FOLDED.row }}
          onClick={() => pickTarget(id, name)}
        >
          {portLabel(name)}
        </Handle>
      ))}
    </div>
  );
}
