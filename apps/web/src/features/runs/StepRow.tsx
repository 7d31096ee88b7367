import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocument } from '../../state/document.ts';
import { locate, titleAt } from '../../state/locate.ts';
import { moveCursor } from '../../state/run.ts';
import { eventsIn, type Trace, type TraceStep } from '../../state/trace.ts';
import { cx } from '../../ui/cx.ts';
import { KIND_INFO } from '../../ui/kinds.ts';
import { gutterWidth, laneColour, laneName, ROW_HEIGHT } from './Lanes.tsx';
import { PortBadge } from './PortBadge.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { eventsOf, summarise } from './summary.ts';
import { duration } from './words.ts';

interface StepRowProps {
  trace: Trace;
  step: TraceStep;
  index: number;
  current: number;
}

export function StepRow({ trace, step, index, current }: StepRowProps): ReactNode {
  const { node, scope } = step.visit;
  const title = useDocument(({ document }) => titleAt(document, node));
  const kind = useDocument(({ document }) => locate(document, node)?.node.kind);
  const Icon = kind ? KIND_INFO[kind].icon : CircleDashed;
  const events = eventsIn(trace, step);
  const [exit] = eventsOf(events, 'node.left');
  const [ended] = eventsOf(events, 'run.ended');
  const summary = summarise(events);
  const elapsed = (events.at(-1)?.at ?? 0) - (trace.events[0]?.at ?? 0);
  return (
    <li>
      <button
        type="button"
        aria-current={index === current ? 'step' : undefined}
        tabIndex={index === current ? 0 : -1}
        onClick={() => moveCursor(step.to)}
        style={{ height: ROW_HEIGHT, paddingLeft: gutterWidth(trace) }}
        className={cx(
          'flex w-full items-center gap-2 pr-3 text-left text-xs -outline-offset-2',
          index === current ? 'bg-accent-soft' : 'hover:bg-sunken',
          index > current && 'text-faint',
        )}
      >
        <span className="flex w-48 shrink-0 items-center gap-1.5">
          <Icon aria-hidden size={13} className="shrink-0 text-muted" />
          <span className={cx('truncate', index <= current && 'font-medium')}>{title}</span>
          {scope && (
            <span className="max-w-24 shrink-0 truncate text-2xs" style={{ color: laneColour(step.column) }}>
              {laneName(scope)}
            </span>
          )}
        </span>
        <span className="flex min-w-22 shrink-0 gap-1">
          {exit && <PortBadge port={exit.port} />}
          {ended && <StatusBadge status={ended.status} />}
        </span>
        <span title={summary} className={cx('min-w-0 flex-1 truncate', index <= current && 'text-muted')}>
          {summary}
        </span>
        <span className="shrink-0 text-2xs text-faint tabular-nums">{duration(elapsed)}</span>
      </button>
    </li>
  );
}
