import { sendingDeadline, takeOverTimeout, type UntimedInput, unwantedAttempts } from '@interlock/engine';
import type { Status } from '@interlock/shared';
import { queueOf } from '../../connections/toolbox.ts';
import { RuntimeError } from '../../errors.ts';
import type { Work } from '../../stores/queue.ts';
import type { ActiveRun } from '../active-runs.ts';
import { type AdvanceHooks, advanceRun } from '../advance.ts';
import type { ExecutorContext } from '../executor.ts';
import type { LoadedRun } from '../load.ts';
import { Mailbox, type MailboxOwner } from '../mailbox.ts';
import { type Message, rejectAll, type StartParams, sourceOf, stalledError } from '../messages.ts';
import type { Task } from '../perform.ts';
import { RunTrace } from '../run-trace.ts';
import type { Batch } from '../step.ts';

/**
 * Commits the messages that this process has for one run. It loads the run for every batch, because any other process
 * may have moved it. It needs no recovery and no retries: a commit queues its own tasks, and a job repeats its message.
 */
export class QueuedRun implements ActiveRun, AdvanceHooks, MailboxOwner {
  readonly runId: string;
  readonly trace?: RunTrace;
  readonly #context: ExecutorContext;
  readonly #release: () => void;
  readonly #mailbox = new Mailbox(this);
  /** The status after the latest batch, for the run's span. */
  #status?: Status;

  constructor(runId: string, context: ExecutorContext, release: () => void) {
    this.runId = runId;
    this.trace = context.opentelemetry && new RunTrace(context.opentelemetry);
    this.#context = context;
    this.#release = release;
  }

  /** Resolves once the input is stored. The run may well continue in another process, so its end is not awaited here. */
  send(input: UntimedInput, _wait: boolean, start?: StartParams): Promise<undefined> {
    return new Promise((resolve, reject) => {
      this.#mailbox.post({ input, start, waiter: { resolve: () => resolve(undefined), reject } });
    });
  }

  async stop(error: Error): Promise<void> {
    rejectAll(await this.#mailbox.close(), error);
    this.trace?.end();
  }

  async process(messages: Message[]): Promise<void> {
    try {
      const result = await advanceRun(this.#context, this, messages);
      if (result === 'conflict') this.#mailbox.putBack(messages);
      else if (result !== 'ended') this.#status = result.snapshot.status;
    } catch (cause) {
      if (cause instanceof RuntimeError) return rejectAll(messages, cause);
      const isStart = messages.some(({ start }) => start);
      const error = stalledError(this.runId, isStart, cause);
      this.#context.report(error);
      rejectAll(messages, error);
    }
  }

  /** The worker that makes a call also times it, and its claim on the task records whether the call was sent. */
  handOver(run: LoadedRun, { tasks, aborts, messages, previousWakeAt }: Batch): Work {
    for (const task of tasks) if (task.type === 'call') run.wakeAt = takeOverTimeout(run.snapshot, task);
    const replies = messages.filter((message) => sourceOf(message) === 'task');
    return {
      tasks: tasks.map((task) => this.#toQueue(run, task)),
      replied: replies.flatMap(({ input }) => ('id' in input ? [input.id] : [])),
      aborted: aborts,
      withdrawn: unwantedAttempts(run.snapshot),
      wakeAt: run.wakeAt === previousWakeAt ? undefined : (run.wakeAt ?? undefined),
    };
  }

  onEmpty(): void {
    this.trace?.end(this.#status);
    this.#release();
  }

  #toQueue(run: LoadedRun, task: Task): Work['tasks'][number] {
    if (task.type !== 'call') return { task };
    const connection = queueOf(this.#context.toolbox, task, run.header.sandboxed);
    return {
      task: { ...task, sendBy: task.sendBy ?? sendingDeadline(run.plan, run, task) },
      limit: connection && { name: task.connection, places: connection.maxConcurrent },
    };
  }
}
