import type { UntimedInput } from '@interlock/engine';
import type { RunView } from '@interlock/shared';
import { RuntimeError } from '../../errors.ts';
import { emptyHistory, extendHistory, type RunHistory, viewOf } from '../../runs/views.ts';
import type { Commit, RunHeader, StoredRun } from '../../stores/store.ts';
import { Deadline } from '../../timer.ts';
import type { ActiveRun } from '../active-runs.ts';
import { type AdvanceHooks, advanceRun } from '../advance.ts';
import type { LoadedRun } from '../load.ts';
import { Mailbox, type MailboxOwner } from '../mailbox.ts';
import { type Message, rejectAll, type StartParams, sourceOf, stalledError } from '../messages.ts';
import { RunTrace } from '../run-trace.ts';
import type { Batch } from '../step.ts';
import { type LocalContext, RunningTasks } from './running-tasks.ts';

/** After this many store failures in a row, about three seconds, those who wait for the run's result are rejected. */
const MAX_SILENT_FAILURES = 6;
const retryDelayMs = (failures: number): number => Math.min(50 * 2 ** failures, 10_000);

/** Keeps one run in memory and performs its tasks, until the run ends or is suspended. */
export class LocalRun implements ActiveRun, AdvanceHooks, MailboxOwner {
  readonly runId: string;
  readonly trace?: RunTrace;
  readonly #context: LocalContext;
  readonly #mailbox = new Mailbox(this);
  readonly #tasks: RunningTasks;
  readonly #deadline = new Deadline(() => this.#mailbox.post({ input: { type: 'tick' } }));
  /** Those who wait for the run to end or be suspended. */
  readonly #resultWaiters: { resolve(view?: RunView): void; reject(error: Error): void }[] = [];
  #cached?: LoadedRun;
  /** The version whose tasks this object started. If the store holds another version, nobody is performing its tasks. */
  #startedVersion = 0;
  #publishedSeq?: number;
  /** Lets `run()` return without reading the store back. It is cleared if the run has to be loaded again. */
  #seen?: { header: RunHeader; history: RunHistory };
  #failures = 0;

  constructor(runId: string, context: LocalContext) {
    this.runId = runId;
    this.trace = context.opentelemetry && new RunTrace(context.opentelemetry);
    this.#context = context;
    this.#tasks = new RunningTasks(runId, context, this.#mailbox, this.trace);
  }

  send(input: UntimedInput, wait: boolean, start?: StartParams): Promise<RunView | undefined> {
    return new Promise((resolve, reject) => {
      const onStored = (): void => void (wait ? this.#resultWaiters.push({ resolve, reject }) : resolve(undefined));
      this.#mailbox.post({ input, start, waiter: { resolve: onStored, reject } });
    });
  }

  /** Leaves the run as it is stored. Its calls in flight count as cut off when it is next loaded. */
  async stop(error: Error): Promise<void> {
    rejectAll(await this.#mailbox.close(), error);
    this.#deadline.clear();
    this.#tasks.abortAll();
    this.trace?.end();
    for (const waiter of this.#resultWaiters) waiter.reject(error);
  }

  async process(messages: Message[]): Promise<void> {
    const cached = this.#cached;
    this.#cached = undefined;
    try {
      const result = await advanceRun(this.#context, this, messages, cached);
      if (result === 'conflict') this.#mailbox.putBack(messages);
      else if (result !== 'ended') this.#cached = result;
      this.#failures = 0;
    } catch (cause) {
      // After a RuntimeError a retry would not help: the run is missing or set aside, or its graph cannot run here.
      if (cause instanceof RuntimeError) rejectAll(messages, cause);
      else this.#retryLater(messages, cause);
    }
  }

  /** Catches up with commits that this object did not see succeed: those before a crash, or one that only seemed to fail. */
  async onLoad(stored: StoredRun | undefined, messages: Message[]): Promise<Message[]> {
    this.#seen = undefined;
    this.#publishedSeq ??= stored?.lastSeq ?? 0;
    if (!stored) return messages;
    if (stored.lastSeq > this.#publishedSeq) {
      const events = await this.#context.store.events(this.runId, this.#publishedSeq);
      this.#publishedSeq = events.at(-1)?.seq ?? this.#publishedSeq;
      this.trace?.record(events);
      this.#context.publish(this.runId, events);
    }
    if (stored.version === this.#startedVersion || stored.snapshot.status !== 'running') return messages;

    this.#tasks.abortAll();
    // Recovery queues unsent calls again under the same ids, so an old `sent` would be taken for a new one.
    const isCurrent = ({ input }: Message): boolean => input.type !== 'sent';
    this.#mailbox.keepOnly(isCurrent);
    return [{ input: { type: 'recover' } }, ...messages.filter(isCurrent)];
  }

  beforeStep({ snapshot }: LoadedRun): void {
    this.#context.clock.keepGoing(snapshot);
  }

  handOver(run: LoadedRun, batch: Batch): undefined {
    this.#tasks.handOver(run, batch.tasks);
  }

  onCommit(run: LoadedRun, batch: Batch, { header, events }: Commit): void {
    this.#startedVersion = run.version;
    this.#publishedSeq = events.at(-1)?.seq ?? this.#publishedSeq;
    if (header) this.#seen = { header, history: emptyHistory() };
    if (this.#seen) extendHistory(this.#seen.history, events);
    this.#tasks.update(run, batch);
  }

  /** A running run sleeps until its next reply or deadline. Any other run is released, whatever it is suspended on. */
  onEmpty(): void {
    const run = this.#cached;
    if (run?.snapshot.status === 'running') {
      // The timer is set even without a deadline, because it also keeps the process alive.
      this.#deadline.set(run.wakeAt ?? Infinity);
      return;
    }
    void this.#mailbox.close();
    this.#deadline.clear();
    this.#tasks.abortAll();
    this.trace?.end(run?.snapshot.status);
    // The view is not a copy, so only a single waiter can be given it.
    const seen = this.#resultWaiters.length === 1 ? this.#seen : undefined;
    const view = run && seen && viewOf({ header: seen.header, snapshot: run.snapshot }, seen.history);
    for (const waiter of this.#resultWaiters) waiter.resolve(view);
    this.#context.release(this.runId, run?.wakeAt ?? null);
  }

  /** Refuses the callers' messages, but keeps those of tasks: losing a reply would turn a known outcome into a timeout. */
  #retryLater(messages: Message[], cause: unknown): void {
    const error = stalledError(this.runId, this.#startedVersion === 0 && messages.some(({ start }) => start), cause);
    this.#context.report(error);
    rejectAll(messages, error);
    this.#mailbox.putBack([...messages.filter((message) => sourceOf(message) === 'task'), { input: { type: 'tick' } }]);
    this.#deadline.clear();
    const retry = this.#mailbox.pause(retryDelayMs(++this.#failures));
    if (this.#failures < MAX_SILENT_FAILURES) return;
    retry.unref();
    for (const waiter of this.#resultWaiters.splice(0)) waiter.reject(error);
  }
}
