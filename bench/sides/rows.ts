import { against, figure, printHead, printRow } from '../support/report.ts';
import type { Measured } from './compare.ts';

export const printComparisonHead = (): void =>
  printHead(['Work', 'Interlock', 'LangGraph.js', 'Ratio', 'Target', 'Ratio by CPU time']);

/** Prints a row that says how many times faster Interlock is. `shown` formats the milliseconds of one run. */
export function printSpeedUp(
  work: string,
  { ours, theirs }: { ours: Measured; theirs: Measured },
  atLeast: number,
  shown: (ms: number) => string,
): void {
  const verdict = against(theirs.wallMs / ours.wallMs, { atLeast });
  printRow([work, shown(ours.wallMs), shown(theirs.wallMs), ...verdict, `${figure(theirs.cpuMs / ours.cpuMs)}×`]);
}

export const runsPerSecond = (ms: number): string => `${figure(1000 / ms)} runs/s`;
