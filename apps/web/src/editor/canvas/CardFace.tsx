import { Handle, Position } from '@xyflow/react';
import type { MouseEvent, ReactNode } from 'react';
import { type Card, HUES, isPill } from '../../common/drawing/cards.ts';
import type { Chip } from '../../common/drawing/chips.ts';
import { CARD_HEIGHT, SPINE } from '../../common/drawing/geometry.ts';
import type { CardPort } from '../../common/drawing/ports.ts';
import { EFFECT_INFO } from '../../ui/definitions.ts';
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
  onPortClick?: (port: CardPort, event: MouseEvent) => void;
}

/** Draws a card from its props alone, without reading the session. */
export function CardFace({ card, run, coverage, badges, children, onPortClick }: CardFaceProps): ReactNode {
  const { kind, title, summary, titleLines, summaryLines, chips, policyLines, hue, ports } = card;
  const { icon: Icon } = KIND_INFO[kind];
  return (
    <div
      className="card"
      data-hue={hue}
      data-pill={isPill(kind)}
      data-run={run?.state}
      data-undo={run?.undo}
      data-coverage={coverage}
      style={hueStyle(HUES[hue])}
    >
      <span className="kind-tile size-6">
        <Icon aria-hidden size={14} />
      </span>
      <div className="min-w-0 flex-1" title={`${title}\n${summary}`}>
        <div className="card-title">{titleLines.join('\n')}</div>
        <div className="card-summary">{summaryLines.join('\n')}</div>
      </div>
      {chips.map((chip) => (
        <CardChip key={`${chip.x} ${chip.y}`} chip={chip} />
      ))}
      {policyLines.length > 0 && <div className="card-policy">{policyLines.join('\n')}</div>}
      <div className="card-badges">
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
      <Handle
        id="side"
        type="target"
        position={Position.Right}
        isConnectable={false}
        className="card-entry"
        style={{ top: CARD_HEIGHT / 2 }}
      />
      {ports.map((port) => (
        <Handle
          key={port.name}
          id={port.name}
          type="source"
          position={Position.Bottom}
          className="card-port"
          style={{ left: port.x }}
          data-role={port.role}
          data-condition={port.isCondition}
          data-joins={port.drawnBy !== port.name}
          data-taken={run?.ports.includes(port.name)}
          onClick={(event) => onPortClick?.(port, event)}
        >
          <span>{port.lines.join('\n')}</span>
        </Handle>
      ))}
      {children}
    </div>
  );
}

function CardChip({ chip: { x, y, width, height, lines, effect, isHeading } }: { chip: Chip }): ReactNode {
  const { icon: Icon } = EFFECT_INFO[effect];
  return (
    <span
      className="card-chip"
      data-effect={effect}
      data-heading={isHeading}
      style={{ left: x, top: y, width, height }}
    >
      {isHeading && <Icon aria-hidden size={12} />}
      {lines.join('\n')}
    </span>
  );
}
