import { describeStatus, type FinalStatus, type RunSummary, type Status, sentenceCase } from '@interlock/shared';
import {
  Ban,
  Check,
  CircleHelp,
  CircleSlash,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Minus,
  ShieldX,
  TimerOff,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { StandInBadge } from './StandInBadge.tsx';

const LOOKS: Record<Status, [Tone, LucideIcon]> = {
  running: ['accent', LoaderCircle],
  waiting: ['warn', Hourglass],
  succeeded: ['ok', Check],
  no_result: ['neutral', Minus],
  refused: ['neutral', Ban],
  exhausted: ['warn', TimerOff],
  unknown: ['doubt', CircleHelp],
  failed: ['danger', X],
  blocked: ['danger', ShieldX],
  cancelled: ['neutral', CircleSlash],
};

export function StatusBadge({ status, cause }: { status: Status; cause?: FinalStatus }): ReactNode {
  const [tone, icon] = LOOKS[status];
  return (
    <Badge tone={tone} icon={icon}>
      {describeStatus({ status, cause })}
    </Badge>
  );
}

/** Says whether a run is live, in the sandbox, or made of stand-ins, which are always in the sandbox. */
export function ModeBadge({ run: { mode, standIns } }: { run: Pick<RunSummary, 'mode' | 'standIns'> }): ReactNode {
  if (standIns) return <StandInBadge many />;
  return <Badge tone={mode === 'live' ? 'danger' : 'neutral'}>{sentenceCase(mode)}</Badge>;
}
