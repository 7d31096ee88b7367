import { deepStrictEqual } from 'node:assert';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { median } from '../support/report.ts';
import type { Job, Pass, Witness } from './worker.ts';

const PASSES = 5;
const PASS_MS = 1000;
const WARM_UP_MS = 4000;

export interface Measured {
  /** Milliseconds for one run, as the median of the passes. */
  wallMs: number;
  cpuMs: number;
  /** How many runs the process made in all. */
  runs: number;
}

function replyOf<Reply>(worker: ChildProcess): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const fail = (): void =>
      reject(new Error(`A side of the benchmark failed: ${worker.spawnargs.slice(-2).join(' ')}`));
    worker.once('exit', fail).once('message', (reply) => {
      worker.off('exit', fail);
      resolve(reply as Reply);
    });
  });
}

async function startSide(
  module: string,
  job: Job,
): Promise<{ worker: ChildProcess; witnesses: Witness[]; passes: Pass[] }> {
  const worker = fork(new URL('worker.ts', import.meta.url), [module, JSON.stringify(job)]);
  return { worker, witnesses: await replyOf(worker), passes: [] };
}

async function finish({ worker, witnesses, passes }: Awaited<ReturnType<typeof startSide>>): Promise<Measured> {
  worker.disconnect();
  await once(worker, 'exit');
  const timed = passes.slice(1);
  return {
    wallMs: median(timed.map(({ wallMs, runs }) => wallMs / runs)),
    cpuMs: median(timed.map(({ cpuMs, runs }) => cpuMs / runs)),
    runs: passes.reduce((sum, { runs }) => sum + runs, witnesses.length),
  };
}

/** Times both sides in alternating passes, once they have shown that they give the same results by the same calls. */
export async function compare(ourJob: Job, theirJob = ourJob): Promise<{ ours: Measured; theirs: Measured }> {
  const [ours, theirs] = await Promise.all([
    startSide('./interlock.ts', ourJob),
    startSide('./peer/langgraph.ts', theirJob),
  ]);
  deepStrictEqual(ours.witnesses, theirs.witnesses);
  for (const ms of [WARM_UP_MS, ...Array<number>(PASSES).fill(PASS_MS)]) {
    for (const { worker, passes } of [ours, theirs]) {
      worker.send(ms);
      passes.push(await replyOf(worker));
    }
  }
  return { ours: await finish(ours), theirs: await finish(theirs) };
}
