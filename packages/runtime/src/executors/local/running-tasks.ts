import { type CallEffect, markQueued, takeOverTimeout, type UntimedInput, unwantedAttempts } from '@interlock/engine';
import { TaskControl, WITHDRAWN } from '../../connections/task-control.ts';
import { queueOf } from '../../connections/toolbox.ts';
import type { ExecutorContext } from '../executor.ts';
import type { LoadedRun } from '../load.ts';
import type { Mailbox } from '../mailbox.ts';
import { perform, prepareTask, type Relay, type Task } from '../perform.ts';
import type { RunTrace } from '../run-trace.ts';
import type { Batch } from '../step.ts';
import type { HostClock } from './host-clock.ts';

/** What a run needs from the local executor. */
export interface LocalContext extends ExecutorContext {
  clock: HostClock;
  /** Forgets a run that has ended or is suspended. The executor wakes it again at `wakeAt`. */
  release(runId: string, wakeAt: number | null): void;
  /** True if the runtime is about to stop, and would cut off a write that was sent now. */
  holdsWritesBack(): boolean;
}

/** Performs the tasks of one run in this process, and posts their replies to its mailbox. An aborted task never replies. */
export class RunningTasks {
  readonly #controls = new Map<string, TaskControl>();
  readonly #runId: string;
  readonly #context: LocalContext;
  readonly #mailbox: Mailbox;
  readonly #trace?: RunTrace;
  readonly #relay: Relay = (effect, ask) => this.#context.liveText.relay(this.#runId, effect, ask);

  constructor(runId: string, context: LocalContext, mailbox: Mailbox, trace?: RunTrace) {
    this.#runId = runId;
    this.#context = context;
    this.#mailbox = mailbox;
    this.#trace = trace;
  }

  /**
   * Stops the engine from timing these calls, since only their sender knows when they leave. A call that has to wait in a
   * connection's queue is also marked as unsent, so that a crash while it waits does not put it in doubt.
   */
  handOver(run: LoadedRun, tasks: Task[]): void {
    for (const task of tasks) {
      if (task.type !== 'call') continue;
      run.wakeAt = (this.#isQueued(run, task) ? markQueued : takeOverTimeout)(run.snapshot, task);
    }
  }

  /** Stops and starts what a batch asks for. The batch must already be stored. */
  update(run: LoadedRun, { tasks, aborts }: Batch): void {
    for (const id of aborts) this.#abort(id);
    // When a run begins to end, the engine withdraws its queued calls, but it misses those that this batch has only now
    // marked as queued. The calls that belong to the ending are still made.
    const unwanted = run.snapshot.ending && new Set(unwantedAttempts(run.snapshot));
    for (const task of tasks) {
      const { id } = task;
      if (task.type !== 'call' || !this.#isQueued(run, task)) this.#start(run, task);
      else if (unwanted?.has(id)) this.#mailbox.post({ input: { type: 'called', id, outcome: WITHDRAWN } });
      else this.#start(run, task, () => this.#recordSending(task));
    }
  }

  abortAll(): void {
    for (const id of this.#controls.keys()) this.#abort(id);
  }

  #isQueued({ header }: LoadedRun, call: CallEffect): boolean {
    return queueOf(this.#context.toolbox, call, header.sandboxed) !== undefined;
  }

  #start(run: LoadedRun, masked: Task, recordSending?: () => Promise<boolean>): void {
    const task = prepareTask(masked, run);
    const control = new TaskControl(this.#runId, recordSending);
    this.#controls.set(task.id, control);
    const work = (): Promise<UntimedInput> => perform(task, this.#context, control, this.#relay);
    void (this.#trace ? this.#trace.around(task, work) : work()).then((input) => {
      if (this.#controls.get(task.id) !== control) return;
      this.#controls.delete(task.id);
      if (this.#controls.size === 0) this.#mailbox.postLast({ input });
      else this.#mailbox.post({ input });
    });
  }

  /** Never resolves for a write that is held back. That write stays queued in the store, and is sent after a restart. */
  #recordSending({ id, effect }: CallEffect): Promise<boolean> {
    return new Promise((onStored) => {
      if (effect !== 'read' && this.#context.holdsWritesBack()) return;
      this.#mailbox.post({ input: { type: 'sent', id }, onStored });
    });
  }

  #abort(id: string): void {
    this.#controls.get(id)?.abort();
    this.#controls.delete(id);
  }
}
