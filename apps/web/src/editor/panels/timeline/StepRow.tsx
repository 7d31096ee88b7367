import { kindOf, locate } from '@interlock/shared';
import { CircleDashed, Undo2 } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { StatusBadge } from '../../../common/runs/StatusBadge.tsx';
import { duration } from '../../../common/words.ts';
import { isEnd } from '../../../document/nodes.ts';
import { cx } from '../../../ui/cx.ts';
import { KIND_INFO } from '../../../ui/kinds.ts';
import { useDocument, usePlayback, useSession, useTitle } from '../../session/hooks.ts';
import { isSkipped } from '../../session/run-overlay.ts';
import type { Session } from '../../session/session.ts';
import { eventsIn, type Trace, type TraceStep } from '../../session/trace.ts';
import { laneColour, laneName, ROW_HEIGHT } from '../../widgets/runs/Lanes.tsx';
import { PortBadge } from '../../widgets/runs/PortBadge.tsx';
import { StandInMark } from '../../widgets/runs/StandIns.tsx';
import { eventsOf, summarise } from '../../widgets/runs/summary.ts';

interface StepRowProps {
  trace: Trace;
  step: TraceStep;
  /** Where the step ends so far. A step is mutated as it grows, so this prop is what makes the row render again. */
  upTo: number;
  index: number;
  /** This is negative for a row before the current step, and positive for a row after it. */
  order: number;
  indent: number;
}

const KEYS = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
  ['Home', Number.NEGATIVE_INFINITY],
  ['End', Number.POSITIVE_INFINITY],
]);

function moveByKey(session: Session, event: KeyboardEvent): void {
  const steps = KEYS.get(event.key);
  if (steps === undefined) return;
  event.preventDefault();
  session.playback.stepBy(steps);
}

export const StepRow = memo(function StepRow({ trace, step, upTo, index, order, indent }: StepRowProps): ReactNode {
  const session = useSession();
  const { node, scope, isUndo } = step.visit;
  const title = useTitle(node);
  const kind = useDocument(({ document }) => locate(document, node)?.node.kind);
  const hasBreakpoint = usePlayback(({ breakpoints }) => breakpoints.has(node));
  const Icon = isUndo ? Undo2 : kind ? KIND_INFO[kind].icon : CircleDashed;
  const events = eventsIn(trace, { ...step, to: upTo });
  const [exit] = eventsOf(events, 'node.left');
  const [ended] = eventsOf(events, 'run.ended');
  // A run can stop in a step whose call went through. The run's status alone would read as the outcome of that call.
  const stoppedCall =
    isUndo || (ended && !exit && kind && kindOf({ kind }).calls === 'tool')
      ? eventsOf(events, 'call.ended').at(-1)
      : undefined;
  const summary = useDocument(({ document }) => summarise(events, document));
  const elapsed = (events.at(-1)?.at ?? 0) - (trace.events[0]?.at ?? 0);
  return (
    <li>
      <button
        type="button"
        aria-current={order === 0 ? 'step' : undefined}
        tabIndex={order === 0 ? 0 : -1}
        onClick={() => {
          session.playback.goToStep(index);
          session.view.showSimulator();
        }}
        onKeyDown={(event) => moveByKey(session, event)}
        style={{ height: ROW_HEIGHT, paddingLeft: indent }}
        className={cx(
          'flex w-full items-center gap-2 pr-3 text-left text-xs -outline-offset-2',
          order === 0 ? 'bg-accent-soft' : 'hover:bg-sunken',
          order > 0 && 'text-faint',
        )}
      >
        <span className="flex w-48 shrink-0 items-center gap-1.5">
          <Icon aria-hidden size={13} className="shrink-0 text-muted" />
          <span className={cx('truncate', order <= 0 && 'font-medium')}>{isUndo ? `Undo: ${title}` : title}</span>
          {hasBreakpoint && (
            <span role="img" aria-label="Breakpoint" className="size-2 shrink-0 rounded-full bg-danger" />
          )}
          {scope && (
            <span className="max-w-24 shrink-0 truncate text-2xs" style={{ color: laneColour(step.column) }}>
              {laneName(scope)}
            </span>
          )}
        </span>
        <span className="flex min-w-22 shrink-0 items-center gap-1">
          {exit && <PortBadge port={exit.port} isCalm={isSkipped(exit)} />}
          {stoppedCall && <PortBadge port={stoppedCall.port} />}
          {ended && !(kind && isEnd({ kind })) && <span className="text-muted">Run:</span>}
          {ended && <StatusBadge status={ended.status} cause={ended.cause} />}
        </span>
        <span title={summary} className={cx('min-w-0 flex-1 truncate', order <= 0 && 'text-muted')}>
          {summary}
        </span>
        <StandInMark events={events} />
        <span className="shrink-0 text-2xs text-faint tabular-nums">{duration(elapsed)}</span>
      </button>
    </li>
  );
});
