import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { CallOutcome, Plan, UntimedInput } from '@interlock/engine';
import { TaskControl, WITHDRAWN } from '../../connections/task-control.ts';
import { messageOf, RuntimeError } from '../../errors.ts';
import { incomingOf } from '../../runs/incoming.ts';
import { addPiece, emptyText } from '../../runs/live-text.ts';
import { MAX_CRASHES } from '../../stores/crashes.ts';
import type { Claim, Isolate, Job, JobState, StoredTask, WorkQueue } from '../../stores/queue.ts';
import type { RunHeader } from '../../stores/store.ts';
import type { ActiveRuns } from '../active-runs.ts';
import type { ExecutorContext } from '../executor.ts';
import { handOut } from '../hand-out.ts';
import { perform, prepareTask, type Relay } from '../perform.ts';
import { RunTrace } from '../run-trace.ts';
import { REASONS, setAside } from '../set-aside.ts';

/** A worker holds a job that is not yet due for at most this long. It hands back one that is earlier still. */
const LONGEST_HOLD_MS = 5000;

const retryDelayMs = (failures: number): number => Math.min(100 * 2 ** failures, 2000);

/** The outcomes of an attempt that this worker must not make. */
const NOT_MADE: Record<Exclude<Claim, 'ours'>, CallOutcome> = {
  taken: { port: 'timeout', cutOff: true, message: 'The call was cut off: its worker stopped.' },
  withdrawn: WITHDRAWN,
};

/** Runs a worker's jobs. A job may be delivered more than once, even to two workers at the same time. */
export class JobRunner {
  readonly #context: ExecutorContext;
  readonly #queue: WorkQueue;
  readonly #active: ActiveRuns;
  readonly #running = new Set<{ runId: string; taskId: string; control: TaskControl }>();
  #stopped = false;

  constructor(context: ExecutorContext, queue: WorkQueue, active: ActiveRuns) {
    this.#context = context;
    this.#queue = queue;
    this.#active = active;
  }

  async run(job: Job, isolate: Isolate): Promise<'done' | 'later'> {
    if (job.type !== 'event') return this.#runFor(job, isolate);
    let state: 'done' | 'later' = 'done';
    await handOut(incomingOf(this.#context.store), job.topic, async (runId) => {
      if ((await this.#runFor({ ...job, runId }, isolate)) === 'later') state = 'later';
    }).catch(() => {
      state = 'later';
    });
    return state;
  }

  async #runFor(job: Job, isolate: Isolate): Promise<'done' | 'later'> {
    try {
      // The clock of the machine that released the job may be ahead of this machine's, or this one may be set back.
      while (job.type === 'wake' && job.at >= Date.now()) {
        if (this.#stopped || job.at - Date.now() > LONGEST_HOLD_MS) return 'later';
        await setTimeout(job.at - Date.now() + 1);
      }
      const taskId = job.type === 'perform' ? job.taskId : undefined;
      const run = await this.#withRetries(job, () => this.#queue.jobState(job.runId, taskId));
      if (!run) return 'done';
      // Retrying a run queues its jobs again, but would miss a task that a cancel has only just queued. So a task's job
      // is kept.
      if (run.isSetAside) return run.task ? 'later' : 'done';
      if (run.crashes >= MAX_CRASHES) await setAside(this.#context, job.runId, REASONS.crashes);
      else await isolate(run.crashes, () => this.#work(job, run));
      return this.#stopped ? 'later' : 'done';
    } catch (cause) {
      const isSetAside = cause instanceof RuntimeError && cause.code === 'set-aside';
      if (!this.#stopped && !isSetAside) this.#context.report(cause as Error);
      return 'later';
    }
  }

  abortUnwanted(runId: string): void {
    const tasks = [...this.#running].filter((task) => task.runId === runId);
    if (tasks.length === 0) return;
    this.#queue.pendingTasks(runId).then(
      (awaited) => {
        for (const { taskId, control } of tasks) if (!awaited.includes(taskId)) control.abort();
      },
      // If the query fails, the tasks run to their ends, and the run ignores their replies.
      () => undefined,
    );
  }

  /** Aborts the running tasks. They count as cut off when another worker takes them over. */
  stop(): void {
    this.#stopped = true;
    for (const { control } of this.#running) control.abort();
  }

  async #work(job: Job, run: JobState): Promise<void> {
    // An overdue deadline fires even before a task, because it may mean that the task must not start.
    const isDue = job.type === 'event' || (run.wakeAt !== null && run.wakeAt <= Date.now());
    if (job.type === 'recover' || isDue) await this.#send(job, { type: job.type === 'recover' ? 'recover' : 'tick' });
    const hasMoved = run.task ? await this.#perform(job, run, run.task) : isDue;
    if (hasMoved && run.crashes > 0) await this.#context.store.crashes?.clear([job.runId]);
  }

  /** Returns true if this worker performed the task and stored its reply. */
  async #perform(job: Job, run: JobState, task: StoredTask): Promise<boolean> {
    const { runId } = job;
    // If this worker lacks the graph or one of its tools, this throws before the task is claimed.
    const plan = await this.#withRetries(job, () => this.#planOf(run.header));
    const token = randomUUID();
    let claiming: Promise<Claim | undefined> | undefined;
    const claim = (): Promise<Claim | undefined> => {
      claiming ??= this.#withRetries(job, () => this.#queue.claim(runId, task.id, token));
      return claiming;
    };
    // A call is claimed at the last moment, so that a worker which dies while an MCP server starts leaves it unsent.
    const maySend = async (): Promise<boolean> =>
      !this.#stopped && (await claim().catch(() => undefined)) === 'ours' && Date.now() < (task.sendBy ?? Infinity);
    const running = { runId, taskId: task.id, control: new TaskControl(runId, maySend) };
    this.#running.add(running);
    try {
      // A call is skipped if it was claimed before. A request to a model is safe to repeat.
      const isToMake = !this.#stopped && (task.type === 'call' ? !run.isClaimed : await claim());
      const reply = isToMake ? await this.#attempt(run, plan, task, running.control) : undefined;
      // Even a reply of "nothing was sent" needs the claim, because another worker with the same job may have sent the
      // call.
      const state = this.#stopped ? undefined : await claim();
      if (!state) return false;
      const isOurs = state === 'ours' || task.type !== 'call';
      if (!isOurs) await this.#send(job, { type: 'called', id: task.id, outcome: NOT_MADE[state] });
      else if (reply) await this.#send(job, reply);
      return isOurs;
    } finally {
      this.#running.delete(running);
    }
  }

  /**
   * A run that is ending may do without its tools. Only the snapshot shows that, so it is read only after a failure.
   */
  #planOf(header: RunHeader): Promise<Plan> {
    const { plans, store } = this.#context;
    return plans
      .of(header, { needsTools: true })
      .catch(async () => plans.of(header, { needsTools: !(await store.load(header.id))?.snapshot.ending }));
  }

  async #attempt(run: JobState, plan: Plan, task: StoredTask, control: TaskControl): Promise<UntimedInput> {
    const { opentelemetry } = this.#context;
    const { header } = run;
    const relay: Relay = (effect, ask) => {
      const whole = emptyText(effect);
      return ask((text) => this.#queue.publishText(header.id, addPiece(whole, text)));
    };
    const trace = opentelemetry && new RunTrace(opentelemetry);
    trace?.begin(header, plan.graph.name, header.trace);
    const prepared = prepareTask(task, run);
    const attempt = (): Promise<UntimedInput> => perform(prepared, this.#context, control, relay);
    const reply = await (trace ? trace.around(prepared, attempt) : attempt());
    trace?.end();
    return reply;
  }

  async #send(job: Job, input: UntimedInput): Promise<void> {
    await this.#withRetries(job, () => this.#active.send(job.runId, input, false));
  }

  /** Retries until the database answers, because dropping a reply would turn a known outcome into a timeout. */
  async #withRetries<Result>({ runId }: Job, step: () => Promise<Result>): Promise<Result> {
    for (let failures = 0; ; failures++) {
      try {
        return await step();
      } catch (cause) {
        if (this.#stopped || (cause instanceof RuntimeError && cause.code !== 'stalled')) throw cause;
        if (failures === 0 && !(cause instanceof RuntimeError)) {
          this.#context.report(
            new RuntimeError('stalled', `Run ${runId} is held up: ${messageOf(cause)}`, { runId, cause }),
          );
        }
        await setTimeout(retryDelayMs(failures));
      }
    }
  }
}
