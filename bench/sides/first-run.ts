// Imports one side, loads the transfer graph, runs it once, and says how long that took.
import { type Side, TRANSFERS } from './side.ts';
import { calls } from './tools.ts';

export interface FirstRun {
  wallMs: number;
  cpuMs: number;
  result: unknown;
  calls: string[];
}

calls.log = [];
const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
const { side }: { side: Side } = await import(process.argv[2] ?? '');
const result = await (await side.transfer({})).run({ message: TRANSFERS[0] ?? '' });
const [wallMs, { user, system }] = [performance.now() - began, process.cpuUsage(cpuBefore)];
console.log(
  JSON.stringify({ wallMs, cpuMs: (user + system) / 1000, result, calls: calls.log.sort() } satisfies FirstRun),
);
