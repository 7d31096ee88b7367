import { type ReactNode, useEffect, useRef, useState } from 'react';
import { usePreferences } from '../../../common/preferences.ts';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { useRun } from '../../session/hooks.ts';
import { stepAt, type Trace } from '../../session/trace.ts';
import { gutterWidth, Lanes, ROW_HEIGHT } from '../../widgets/runs/Lanes.tsx';
import { StepRow } from './StepRow.tsx';

/** With up to this many steps, all rows are rendered, so that a screen reader or the browser's search finds them. */
const MOST_ALWAYS_DRAWN = 120;
/** A longer run renders only the visible rows and a few on either side. That window moves this many rows at a time. */
const WINDOW_STRIDE = 3;

/** Lists the steps of the current run, with its branches drawn as lanes. */
export function Timeline(): ReactNode {
  const { trace, cursor } = useRun();
  if (trace.steps.length > 0) return <Steps trace={trace} current={stepAt(trace, cursor)} />;
  return (
    <EmptyState title="No run on show">
      Run or simulate the graph, and each step appears here with its reason.
    </EmptyState>
  );
}

function Steps({ trace, current }: { trace: Trace; current: number }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const rows = usePreferences(({ bottom }) => Math.ceil(bottom.size / ROW_HEIGHT) + 2 * WINDOW_STRIDE);
  const { length } = trace.steps;
  const [first, last] = length <= MOST_ALWAYS_DRAWN ? [0, length] : [top, Math.min(top + rows, length)];

  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // The scroll position keeps the current row in view, with one more row on either side.
    const least = (current + 2) * ROW_HEIGHT - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), (current - 1) * ROW_HEIGHT);
    if (box.contains(document.activeElement)) box.querySelector<HTMLElement>('[aria-current=step]')?.focus();
  }, [current]);

  return (
    <div
      ref={scroller}
      className="h-full overflow-y-auto contain-strict"
      onScroll={({ currentTarget }) =>
        setTop(Math.max(0, Math.floor(currentTarget.scrollTop / ROW_HEIGHT / WINDOW_STRIDE) - 1) * WINDOW_STRIDE)
      }
    >
      <div className="relative" style={{ height: trace.steps.length * ROW_HEIGHT }}>
        <ol aria-label="Steps" style={{ paddingTop: Math.min(first, last) * ROW_HEIGHT }}>
          {trace.steps.slice(first, last).map((step, offset) => (
            <StepRow
              key={step.from}
              trace={trace}
              step={step}
              upTo={step.to}
              index={first + offset}
              order={Math.sign(first + offset - current)}
              indent={gutterWidth(trace)}
            />
          ))}
        </ol>
        <Lanes trace={trace} first={first} last={last} />
      </div>
    </div>
  );
}
