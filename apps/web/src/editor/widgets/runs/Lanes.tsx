import { spaced } from '@interlock/shared';
import type { ReactNode } from 'react';
import type { Lane, Trace } from '../../session/trace.ts';

export const ROW_HEIGHT = 28;
const COLUMN_WIDTH = 14;
/** Lanes beyond this number share the last column. */
const MOST_COLUMNS = 9;
const COLOURS = ['var(--color-accent)', 'var(--color-ok)', 'var(--color-warn)'];

const x = (column: number): number => 16 + Math.min(column, MOST_COLUMNS - 1) * COLUMN_WIDTH;
const y = (step: number): number => (step + 0.5) * ROW_HEIGHT;

export const gutterWidth = (trace: Trace): number => x(trace.columns - 1) + 14;
export const laneColour = (column: number): string =>
  (column > 0 && COLOURS[(column - 1) % COLOURS.length]) || 'var(--color-faint)';

/** Names a lane after its scope: `checks.fraud` → `fraud`, `each[0]` → `item 1`, `refund#1` → `refund`. */
export function laneName(scope: string): string {
  return scope
    .split('/')
    .map((part) => part.replace(/^.*\[(\d+)\]$/, (_, index) => `item ${Number(index) + 1}`).replace(/^.*\.|#\d+$/, ''))
    .map(spaced)
    .join(' › ');
}

function lanePath({ column, parentColumn, firstStep, lastStep }: Lane, steps: number): string {
  const [outer, own, top] = [x(parentColumn), x(column), y(firstStep)];
  const half = ROW_HEIGHT / 2;
  const fork = `M${outer} ${top} C${outer} ${top + half} ${own} ${top + half / 2} ${own} ${top + ROW_HEIGHT}`;
  if (lastStep === undefined) return `${fork} V${Math.max(y(steps - 1), top + ROW_HEIGHT)}`;
  const end = y(Math.max(lastStep, firstStep + 1));
  return `${fork} V${end} C${own} ${end + half * 1.5} ${outer} ${end + half} ${outer} ${end + ROW_HEIGHT}`;
}

/**
 * Draws the run as a line, with a lane for each branch, item and subgraph visit, for the steps from `first` up to
 * `last`.
 */
export function Lanes({ trace, first, last }: { trace: Trace; first: number; last: number }): ReactNode {
  const { steps, lanes } = trace;
  return (
    <svg
      aria-hidden
      width={gutterWidth(trace)}
      height={steps.length * ROW_HEIGHT}
      fill="none"
      strokeWidth={1.5}
      className="pointer-events-none absolute top-0 left-0"
    >
      <path d={`M${x(0)} ${y(0)} V${y(steps.length - 1)}`} stroke="var(--color-line-strong)" />
      {lanes
        .filter(({ firstStep, lastStep = last }) => firstStep < last && lastStep + 1 >= first)
        .map((lane) => (
          <path
            key={`${lane.scope} ${lane.firstStep}`}
            d={lanePath(lane, steps.length)}
            stroke={laneColour(lane.column)}
          />
        ))}
      {steps.slice(first, last).map(({ from, column }, index) => (
        <circle
          key={from}
          cx={x(column)}
          cy={y(first + index)}
          r={3.25}
          fill="var(--color-panel)"
          stroke={laneColour(column)}
        />
      ))}
    </svg>
  );
}
