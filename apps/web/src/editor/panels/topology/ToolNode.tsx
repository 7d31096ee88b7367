import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import {
  Ban,
  Check,
  CircleHelp,
  EyeOff,
  Hourglass,
  LoaderCircle,
  LockKeyhole,
  LockKeyholeOpen,
  type LucideIcon,
  SearchX,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { SPINE } from '../../../common/drawing/geometry.ts';
import { THEME_COLOURS } from '../../../common/drawing/SceneSvg.tsx';
import type { PlacedCard } from '../../../common/topology/layout.ts';
import { ToolShape } from '../../../common/topology/TopologySvg.tsx';
import { Badge, type Tone } from '../../../ui/Badge.tsx';
import { EFFECT_INFO } from '../../../ui/definitions.ts';
import type { Access, CallState, ToolRun } from './tool-runs.ts';

export type ToolElement = Node<{ card: PlacedCard; run?: ToolRun; isLit: boolean }, 'tool'>;

export const STATES: Record<Access | CallState, { name: string; icon: LucideIcon; tone: Tone }> = {
  locked: { name: 'Locked', icon: LockKeyhole, tone: 'neutral' },
  offered: { name: 'Offered', icon: LockKeyholeOpen, tone: 'accent' },
  'left-out': { name: 'Not offered', icon: EyeOff, tone: 'neutral' },
  calling: { name: 'Calling', icon: LoaderCircle, tone: 'accent' },
  waiting: { name: 'Awaits approval', icon: Hourglass, tone: 'warn' },
  called: { name: 'Called', icon: Check, tone: 'ok' },
  empty: { name: 'Found nothing', icon: SearchX, tone: 'warn' },
  refused: { name: 'Refused', icon: Ban, tone: 'danger' },
  failed: { name: 'Failed', icon: X, tone: 'danger' },
  unknown: { name: 'Not confirmed', icon: CircleHelp, tone: 'warn' },
};

/** A tool that has been called is still offered, which then goes without saying. */
function statesOf({ access, call }: ToolRun = {}): (Access | CallState)[] {
  return [access === 'offered' && call ? undefined : access, call].filter((state) => state !== undefined);
}

export function toolElement(data: ToolElement['data'], selected: boolean): ToolElement {
  const { card, run } = data;
  const { x, y, width, height } = card.box;
  const facts = [
    card.title,
    card.effect && EFFECT_INFO[card.effect].title,
    ...statesOf(run).map((state) => STATES[state].name),
    run?.why,
    ...card.details.map(({ text }) => text),
  ];
  return {
    id: card.key,
    type: 'tool',
    data,
    selected,
    ariaLabel: facts.filter(Boolean).join('. '),
    position: { x, y },
    width,
    height,
    measured: { width, height },
    handles: [
      { id: 'in', type: 'target', position: Position.Top, x: SPINE, y: 0 },
      { id: 'then', type: 'source', position: Position.Bottom, x: SPINE, y: height },
    ],
  };
}

export function ToolNode({ data: { card, run, isLit } }: NodeProps<ToolElement>): ReactNode {
  return (
    <div className="tool" data-access={run?.access} data-call={run?.call} data-lit={isLit} data-effect={card.effect}>
      <svg aria-hidden="true" width={card.box.width} height={card.box.height}>
        <ToolShape card={card} colours={THEME_COLOURS} />
      </svg>
      <div className="tool-states" title={run?.why}>
        {statesOf(run).map((state) => (
          <Badge
            key={state}
            tone={STATES[state].tone}
            icon={STATES[state].icon}
            className="text-xs ring-1 ring-current/40"
          >
            {STATES[state].name}
          </Badge>
        ))}
      </div>
      <Handle id="in" type="target" position={Position.Top} isConnectable={false} className="invisible" />
      <Handle
        id="then"
        type="source"
        position={Position.Bottom}
        title="Drag to a tool that may only come after this one"
        className="tool-port"
        style={{ left: SPINE }}
        hidden={card.type === 'subgraph'}
      />
    </div>
  );
}
