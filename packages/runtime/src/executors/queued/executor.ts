import type { UntimedInput } from '@interlock/engine';
import type { Feed } from '../../runs/feed.ts';
import type { Signal, Worker, WorkerOptions, WorkQueue } from '../../stores/queue.ts';
import { ActiveRuns } from '../active-runs.ts';
import type { Executor, ExecutorContext } from '../executor.ts';
import type { StartParams } from '../messages.ts';
import { JobRunner } from './job-runner.ts';
import { QueuedRun } from './queued-run.ts';

/**
 * The executor for a store that many processes share. A request is committed by the process that receives it. The
 * tasks and deadlines that follow become jobs, which any worker may take.
 */
export class QueuedExecutor implements Executor {
  readonly #context: ExecutorContext;
  readonly #queue: WorkQueue;
  readonly #feed: Feed;
  readonly #options: WorkerOptions | false;
  readonly #active: ActiveRuns;
  readonly #runner: JobRunner;
  readonly #stopListening: () => void;
  #worker?: Promise<Worker>;

  constructor(context: ExecutorContext, queue: WorkQueue, feed: Feed, options: WorkerOptions | false) {
    this.#context = context;
    this.#queue = queue;
    this.#feed = feed;
    this.#options = options;
    this.#active = new ActiveRuns((runId) => new QueuedRun(runId, context, () => this.#active.release(runId)));
    this.#runner = new JobRunner(context, queue, this.#active);
    this.#stopListening = queue.listen((signal) => this.#onSignal(signal));
  }

  async send(runId: string, input: UntimedInput, wait: boolean, start?: StartParams): Promise<undefined> {
    await this.#active.send(runId, input, false, start);
    if (wait) await this.#feed.untilIdle(runId);
  }

  async resume(): Promise<void> {
    if (!this.#options) return;
    this.#worker ??= this.#queue.work(
      (job, isolate) => this.#runner.run(job, isolate),
      this.#options,
      this.#context.report,
    );
    await this.#worker;
  }

  async close(graceMs: number): Promise<void> {
    // The worker stops first, because its last replies still have to be committed.
    await (await this.#worker?.catch(() => undefined))?.stop(graceMs);
    this.#runner.stop();
    await this.#active.close(graceMs);
    this.#stopListening();
  }

  #onSignal(signal: Signal): void {
    if (signal.type === 'text') this.#context.liveText.show(signal.runId, signal.text);
    else if (signal.type === 'missed') this.#feed.notifyAll();
    else {
      this.#feed.notify(signal.runId);
      if (signal.hasAborts) this.#runner.abortUnwanted(signal.runId);
    }
  }
}
