import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useRun } from '../../state/run.ts';
import { stepAt, type Trace } from '../../state/trace.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Lanes, ROW_HEIGHT } from './Lanes.tsx';
import { StepRow } from './StepRow.tsx';

/** Only this many rows are in the page at once: more than the tallest panel shows. */
const WINDOW_ROWS = 120;
const WINDOW_STRIDE = 30;

/** The steps of the run on show, with its branches as lanes. */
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
  const [first, setFirst] = useState(0);
  const last = Math.min(first + WINDOW_ROWS, trace.steps.length);

  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // Keeps the current row in sight, and one more on either side.
    const least = (current + 2) * ROW_HEIGHT - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), (current - 1) * ROW_HEIGHT);
    if (box.contains(document.activeElement)) box.querySelector<HTMLElement>('[aria-current=step]')?.focus();
  }, [current]);

  return (
    <div
      ref={scroller}
      className="h-full overflow-y-auto"
      onScroll={({ currentTarget }) =>
        setFirst(Math.max(0, Math.floor(currentTarget.scrollTop / ROW_HEIGHT / WINDOW_STRIDE) - 1) * WINDOW_STRIDE)
      }
    >
      <div className="relative" style={{ height: trace.steps.length * ROW_HEIGHT }}>
        <ol aria-label="Steps" style={{ paddingTop: Math.min(first, last) * ROW_HEIGHT }}>
          {trace.steps.slice(first, last).map((step, offset) => (
            <StepRow key={step.from} trace={trace} step={step} index={first + offset} current={current} />
          ))}
        </ol>
        <Lanes trace={trace} first={first} last={last} />
      </div>
    </div>
  );
}
