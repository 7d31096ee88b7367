// One side of one comparison, in a process of its own: neither pays for the other's heap or async hooks.
import { deepStrictEqual } from 'node:assert';
import { numbersBelow } from '../support/graphs.ts';
import { type Keeping, type Side, TRANSFERS, type Workload } from './side.ts';
import { calls } from './tools.ts';

export type Job = Keeping & ({ graph: 'transfer'; inFlight?: number } | { graph: 'chain' | 'fanOut'; size: number });

/** What one run gave, and the calls that it made. */
export interface Witness {
  result: unknown;
  calls: string[];
}

export interface Pass {
  runs: number;
  wallMs: number;
  cpuMs: number;
}

const [module = '', jobText = ''] = process.argv.slice(2);
const { side }: { side: Side } = await import(module);
const job: Job = JSON.parse(jobText);

async function open(): Promise<[Workload<object>, object[]]> {
  if (job.graph === 'transfer') return [await side.transfer(job), TRANSFERS.map((message) => ({ message }))];
  if (job.graph === 'chain') return [await side.chain(job.size, job), [{ count: 0 }]];
  return [await side.fanOut(job.size, job), [{ items: numbersBelow(job.size) }]];
}

const [workload, inputs] = await open();
const witnesses: Witness[] = [];
for (const input of inputs) {
  calls.log = [];
  witnesses.push({ result: await workload.run(input), calls: calls.log.sort() });
}
calls.log = undefined;

/** Repeats the first input for `ms`, and checks that every run has the result and calls of the untimed one. */
async function pass(ms: number): Promise<Pass> {
  const [input = {}] = inputs;
  const results: unknown[] = [];
  calls.count = 0;
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const lane = async (): Promise<void> => {
    do results.push(await workload.run(input));
    while (performance.now() - began < ms);
  };
  await Promise.all(Array.from({ length: ('inFlight' in job && job.inFlight) || 1 }, lane));
  const [wallMs, { user, system }] = [performance.now() - began, process.cpuUsage(cpuBefore)];

  for (const result of results) deepStrictEqual(result, witnesses[0]?.result);
  deepStrictEqual(calls.count / results.length, witnesses[0]?.calls.length);
  return { runs: results.length, wallMs, cpuMs: (user + system) / 1000 };
}

process.on('message', async (ms: number) => process.send?.(await pass(ms)));
process.on('disconnect', () => workload.close());
process.send?.(witnesses);
