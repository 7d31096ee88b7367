import { Handle, Position } from '@xyflow/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Card, HUES, isPill } from '../../common/drawing/cards.ts';
import { SPINE } from '../../common/drawing/geometry.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import type { NodeRun } from '../session/run-overlay.ts';
import { RunBadge } from './CardBadges.tsx';
import { hueStyle } from './KindIcon.tsx';

interface CardFaceProps {
  card: Card;
  run?: NodeRun;
  coverage?: string;
  badges?: ReactNode;
  children?: ReactNode;
  /** Called when the user clicks a required port that has no edge. */
  onOpenPort?: (port: string) => void;
}

/** Draws a card from its props alone, without reading the session. */
export function CardFace({ card, run, coverage, badges, children, onOpenPort }: CardFaceProps): ReactNode {
  const { kind, title, summary, hue, ports } = card;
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
      <div className="card-badges">
        {hue === 'irreversible' && (
          <span className="card-badge" data-mark="irreversible">
            <Lock aria-hidden size={9} strokeWidth={3} />
            Irreversible
          </span>
        )}
        {badges}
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
          onClick={() => role === 'open' && onOpenPort?.(name)}
        >
          <span>{label}</span>
        </Handle>
      ))}
      {children}
    </div>
  );
}
