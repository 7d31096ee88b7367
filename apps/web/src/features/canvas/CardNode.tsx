import { Handle, type NodeProps, Position, useConnection } from '@xyflow/react';
import { Lock } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useNodeCoverage } from '../../state/coverage.ts';
import { showOverlay } from '../../state/overlay.ts';
import { useNodeRun } from '../../state/run.ts';
import { useView } from '../../state/view.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import { ChangeMark } from '../compare/marks.tsx';
import { RuleMark } from '../proof/marks.tsx';
import { BreakpointMark, StepMark } from '../simulator/marks.tsx';
import { ProblemBadge, RunBadge } from './CardBadges.tsx';
import { type Card, HUES, isPill, portLabel } from './drawing/cards.ts';
import { SPINE } from './drawing/geometry.ts';
import { type CardElement, FOLDED } from './elements.ts';
import { hueStyle } from './KindIcon.tsx';
import { useRunPrefix } from './store.ts';

export const CardNode = memo(function CardNode({
  data: { card },
  selected,
  dragging,
}: NodeProps<CardElement>): ReactNode {
  const { id, kind, title, summary, hue, ports } = card;
  const nodePath = useRunPrefix() + id;
  const run = useNodeRun(nodePath);
  const coverage = useNodeCoverage(nodePath);
  const isAlone = useView(({ selection }) => selection.nodes.length === 1);
  const isWiring = useConnection(({ fromNode }) => fromNode?.id === id);
  const { icon: Icon } = KIND_INFO[kind];
  return (
    <div
      className="card"
      data-hue={hue}
      data-pill={isPill(kind)}
      data-run={run?.state}
      data-coverage={coverage}
      style={hueStyle(HUES[hue])}
    >
      <span className="kind-tile size-6">
        <Icon aria-hidden size={14} />
      </span>
      <div className="min-w-0 flex-1" title={`${title}\n${summary.text}`}>
        <div className="card-title">{title}</div>
        <div className="card-summary" data-code={summary.code}>
          {summary.text}
        </div>
      </div>
      <StepMark nodePath={nodePath} />
      <BreakpointMark nodePath={nodePath} />
      <div className="card-badges">
        {hue === 'irreversible' && (
          <span className="card-badge" data-mark="irreversible">
            <Lock aria-hidden size={9} strokeWidth={3} />
            Irreversible
          </span>
        )}
        <ChangeMark id={id} />
        <RuleMark id={id} />
        <ProblemBadge id={id} />
        {run && <RunBadge run={run} />}
      </div>
      <Handle
        id="top"
        type="target"
        position={Position.Top}
        isConnectable={false}
        className="card-entry"
        style={{ left: SPINE }}
      />
      <Handle id="side" type="target" position={Position.Right} isConnectable={false} className="card-entry" />
      {ports.map(({ name, label, x, role }) => (
        <Handle
          key={name}
          id={name}
          type="source"
          position={Position.Bottom}
          className="card-port"
          style={{ left: x }}
          data-role={role}
          data-taken={run?.ports.includes(name)}
          onClick={() => role === 'open' && pickTarget(id, name)}
        >
          <span>{label}</span>
        </Handle>
      ))}
      {((selected && isAlone && !dragging) || isWiring) && <FoldedPorts card={card} />}
    </div>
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
