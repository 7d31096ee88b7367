import { Worker } from 'node:worker_threads';
import type { JobMessage, JobName, JobRequest, JobResult, WorkerMessage } from './jobs.ts';

/** In a bundle, `worker.ts` is the entry `prover-worker`, beside the file that holds this module. */
const WORKER_URL = new URL(
  import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './prover-worker.js',
  import.meta.url,
);
const START_MS = 120_000;
/** How long a job may go on after it should have stopped. Letting it stop by itself avoids restarting the solver. */
const GRACE_MS = { overdue: 3000, abandoned: 1500 };
/** The stack is large because encoding a long graph recurses once for each node. */
const RESOURCE_LIMITS = { stackSizeMb: 64, maxOldGenerationSizeMb: 1024 };

/** The solver hung or died. Its message is a sentence for the user. */
export class SolverFault extends Error {}

/** Runs jobs one at a time in a worker thread, and replaces the worker if it hangs or dies. */
export class SolverThread {
  private readonly closing = new AbortController();
  /** How to abort each request that is queued or running. */
  private readonly open = new Set<() => void>();
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly timeoutMs: number,
    private readonly url: URL = WORKER_URL,
  ) {}

  /** Rejects with a `SolverFault`, or at once with the reason of an abort. */
  run<Name extends JobName>(job: Name, request: JobRequest<Name>, signal?: AbortSignal): Promise<JobResult<Name>> {
    const signals = signal ? [signal, this.closing.signal] : [this.closing.signal];
    return new Promise((resolve, reject) => {
      const stop = new AbortController();
      const abort = (): void => {
        reject(signals.find(({ aborted }) => aborted)?.reason);
        stop.abort();
      };
      if (signals.some(({ aborted }) => aborted)) return abort();
      signal?.addEventListener('abort', abort);
      this.open.add(abort);
      this.queue = this.queue
        .then(() => (stop.signal.aborted ? undefined : this.perform(job, request, stop.signal)))
        .then((result) => resolve(result as JobResult<Name>), reject)
        .finally(() => {
          signal?.removeEventListener('abort', abort);
          this.open.delete(abort);
        });
    });
  }

  async close(): Promise<void> {
    this.closing.abort(new Error('The prover is closed.'));
    for (const abort of this.open) abort();
    await this.discard();
  }

  private start(): Worker {
    const worker = new Worker(this.url, { execArgv: [], resourceLimits: RESOURCE_LIMITS });
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  private async discard(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async perform(job: JobName, request: unknown, stop: AbortSignal): Promise<unknown> {
    this.worker ??= this.start();
    const { worker, timeoutMs } = this;
    const abandoned = new Int32Array(new SharedArrayBuffer(4));
    let timer: NodeJS.Timeout | undefined;
    let stopListening = (): void => {};
    try {
      const { result, needsRestart } = await new Promise<Extract<WorkerMessage, { type: 'done' }>>(
        (resolve, reject) => {
          const allow = (ms: number, fault: string): void => {
            clearTimeout(timer);
            timer = setTimeout(() => reject(new SolverFault(fault)), Math.min(ms, 2 ** 31 - 1));
          };
          let begun = false;
          const watch = (): void =>
            allow(
              stop.aborted ? GRACE_MS.abandoned : timeoutMs + GRACE_MS.overdue,
              `The solver did not finish within the time limit of ${timeoutMs / 1000} s.`,
            );
          const onMessage = (report: WorkerMessage): void => {
            begun = true;
            if (report.type === 'done') resolve(report);
            else watch();
          };
          const onError = ({ message }: Error): void => reject(new SolverFault(`The solver failed: ${message}`));
          const onExit = (): void => reject(new SolverFault('The solver stopped before it had an answer.'));
          stop.addEventListener('abort', () => {
            Atomics.store(abandoned, 0, 1);
            if (begun) watch();
          });
          worker.on('message', onMessage).on('error', onError).on('exit', onExit).ref();
          stopListening = (): void =>
            worker.off('message', onMessage).off('error', onError).off('exit', onExit).unref();
          allow(START_MS, 'The solver did not start.');
          worker.postMessage({ job, request, timeoutMs, abandoned } satisfies JobMessage);
        },
      );
      if (needsRestart) await this.discard();
      return result;
    } catch (thrown) {
      if (thrown instanceof SolverFault) await this.discard();
      throw thrown;
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }
}
