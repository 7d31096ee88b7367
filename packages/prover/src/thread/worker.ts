import { parentPort } from 'node:worker_threads';
import { loadZ3 } from '../smt/z3.ts';
import { JOBS, type JobMessage, type WorkerMessage } from './jobs.ts';

const MOST_BYTES_KEPT = 300 * 1024 * 1024;

const z3 = await loadZ3();
const report = (message: WorkerMessage): void => parentPort?.postMessage(message);

// Whatever is thrown here ends the thread, and it is replaced: Z3 cannot be trusted after a fault.
parentPort?.on('message', ({ job, request, timeoutMs, abandoned }: JobMessage) => {
  report({ type: 'begun' });
  const deadline = performance.now() + timeoutMs;
  const msLeft = (): number => (Atomics.load(abandoned, 0) ? 0 : deadline - performance.now());
  const result = JOBS[job](request as never, { z3, msLeft });
  report({ type: 'done', result, needsRestart: z3.peakBytes() > MOST_BYTES_KEPT });
});
