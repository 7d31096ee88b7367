import type { Feed } from '../../runs/feed.ts';
import type { Signal, Worker, WorkerOptions, WorkQueue } from '../../stores/queue.ts';
import type { DriverContext } from '../local/active-run.ts';
import { type Dispatch, Drivers } from '../local/executor.ts';
import type { Birth } from '../messages.ts';
import type { Message } from '../perform.ts';
import { JobRunner } from './job-runner.ts';

/** Moves runs that many processes share. A request is a turn taken here; what it sets going is a job for any worker. */
export class SharedDispatch implements Dispatch {
  readonly #context: DriverContext;
  readonly #queue: WorkQueue;
  readonly #feed: Feed;
  readonly #options: WorkerOptions | false;
  readonly #drivers: Drivers;
  readonly #runner: JobRunner;
  readonly #stopListening: () => void;
  #worker?: Promise<Worker>;

  constructor(context: DriverContext, queue: WorkQueue, feed: Feed, options: WorkerOptions | false) {
    this.#context = context;
    this.#queue = queue;
    this.#feed = feed;
    this.#options = options;
    this.#drivers = new Drivers(context);
    this.#runner = new JobRunner(context, queue, this.#drivers);
    this.#stopListening = queue.listen((signal) => this.#hear(signal));
  }

  async send(runId: string, message: Message, wait: boolean, birth?: Birth): Promise<undefined> {
    await this.#drivers.send(runId, message, false, birth);
    if (wait) await this.#feed.atRest(runId);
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
    // The worker goes first: its last replies still need the drivers.
    await (await this.#worker?.catch(() => undefined))?.stop(graceMs);
    this.#runner.stop();
    await this.#drivers.close(graceMs);
    this.#stopListening();
  }

  #hear(signal: Signal): void {
    if (signal.type === 'text') this.#context.writing.show(signal.runId, signal.text);
    else if (signal.type === 'missed') this.#feed.notifyAll();
    else {
      this.#feed.notify(signal.runId);
      if (signal.hasAborts) this.#runner.abortUnwanted(signal.runId);
    }
  }
}
