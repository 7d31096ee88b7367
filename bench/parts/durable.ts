import { statSync } from 'node:fs';
import { join } from 'node:path';
import { compare } from '../sides/compare.ts';
import { printComparisonHead, printSpeedUp, runsPerSecond } from '../sides/rows.ts';
import { scratchDirectory } from '../support/paths.ts';
import { against, figure, printRow } from '../support/report.ts';

/** Each side has closed its file by the time it is measured, which empties the write-ahead log into it. */
async function durable(work: string, inFlight: number, atLeast: number): Promise<[number, number]> {
  const directory = scratchDirectory();
  const [ourFile, theirFile] = [join(directory, 'interlock.db'), join(directory, 'langgraph.db')];
  const job = { graph: 'transfer', inFlight } as const;
  const { ours, theirs } = await compare({ ...job, file: ourFile }, { ...job, file: theirFile });
  printSpeedUp(work, { ours, theirs }, atLeast, runsPerSecond);
  return [statSync(ourFile).size / ours.runs, statSync(theirFile).size / theirs.runs];
}

const kilobytes = (bytes: number): string => `${figure(bytes / 1000)} kB`;

printComparisonHead();
const [ours, theirs] = await durable('Transfer, durable, 100 in flight', 100, 20);
await durable('Transfer, durable, one at a time', 1, 3);
printRow(['On disk, a run', kilobytes(ours), kilobytes(theirs), ...against(ours / theirs, { atMost: 0.25 }), '']);
