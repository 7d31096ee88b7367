import { against, figure, printRow } from '../support/report.ts';
import { compare } from './compare.ts';
import { printComparisonHead, printSpeedUp } from './rows.ts';

/** A graph of 1,000 nodes or items against the peer, and against the same graph of 100. */
export async function printScaling(
  graph: 'chain' | 'fanOut',
  work: string,
  each: string,
  atLeast: number,
): Promise<void> {
  const shown = (ms: number, size: number): string => `${figure((1000 * ms) / size)} µs ${each}`;
  printComparisonHead();
  const large = await compare({ graph, size: 1000, keepEnded: 0 });
  printSpeedUp(work, large, atLeast, (ms) => shown(ms, 1000));
  const { ours, theirs } = await compare({ graph, size: 100, keepEnded: 0 });
  printRow([
    'The same at 100, and our growth from there',
    shown(ours.wallMs, 100),
    shown(theirs.wallMs, 100),
    ...against(large.ours.wallMs / 10 / ours.wallMs, { atMost: 1.5 }),
    `${figure(large.ours.cpuMs / 10 / ours.cpuMs)}×`,
  ]);
}
