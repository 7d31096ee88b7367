import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { CallOutcome, Plan } from '@interlock/engine';
import { placed } from '../driver/batch.ts';
import type { Drivers } from '../driver/drivers.ts';
import { type Message, perform, type Relay, type Task } from '../driver/perform.ts';
import { setTimer } from '../driver/timer.ts';
import { messageOf, RuntimeError } from '../errors.ts';
import type { Claim, Job, Outline, WorkQueue } from '../store/queue.ts';
import type { RunHeader } from '../store/store.ts';
import { sandboxedIn } from '../toolbox.ts';
import { RunTrace } from '../tracing/run-trace.ts';
import { addPiece, emptyText } from '../writing.ts';
import type { SharedContext } from './dispatch.ts';

const retryDelayMs = (failures: number): number => Math.min(100 * 2 ** failures, 2000);

/** How an attempt ends that this worker must not make. */
const NOT_MADE: Record<Exclude<Claim['state'], 'ours'>, CallOutcome> = {
  taken: { port: 'timeout', message: 'The call was cut off: its worker stopped.' },
  withdrawn: { port: 'error', message: 'Nothing was sent. The run ended first.' },
};

/** Does a worker's jobs. Each may come more than once, and to two workers at a time. */
export class JobRunner {
  readonly #context: SharedContext;
  readonly #queue: WorkQueue;
  readonly #drivers: Drivers;
  readonly #underWay = new Set<{ runId: string; taskId: string; controller: AbortController }>();
  #stopped = false;

  constructor(context: SharedContext, queue: WorkQueue, drivers: Drivers) {
    this.#context = context;
    this.#queue = queue;
    this.#drivers = drivers;
  }

  async run(job: Job): Promise<'done' | 'later'> {
    try {
      // The clock of the machine that let the job go may be ahead of this one's.
      if (job.type === 'wake' && job.at >= Date.now()) await setTimeout(job.at - Date.now() + 1);
      const run = await this.#persist(job, () => this.#queue.outline(job.runId));
      if (!run) return 'done';
      if (job.type === 'recover') await this.#send(job, { type: 'recover' });
      // Before a task too: a deadline that has passed, and whose own job is late, may mean that it must not start.
      else if (run.wakeAt !== null && run.wakeAt <= Date.now()) await this.#send(job, { type: 'tick' });
      if (job.type === 'perform') await this.#perform(job, run);
      return this.#stopped ? 'later' : 'done';
    } catch (cause) {
      if (!this.#stopped) this.#context.report(cause as Error);
      return 'later';
    }
  }

  abortUnwanted(runId: string): void {
    const tasks = [...this.#underWay].filter((task) => task.runId === runId);
    if (tasks.length === 0) return;
    this.#queue.awaited(runId).then(
      (awaited) => {
        for (const { taskId, controller } of tasks) if (!awaited.includes(taskId)) controller.abort();
      },
      // They then run to their ends, and the run ignores their replies.
      () => undefined,
    );
  }

  /** What is still under way counts as a timeout when another worker takes it over. */
  stop(): void {
    this.#stopped = true;
    for (const { controller } of this.#underWay) controller.abort();
  }

  async #perform(job: Extract<Job, { type: 'perform' }>, run: Outline): Promise<void> {
    const { toolbox, opentelemetry } = this.#context;
    const { header } = run;
    // Throws, before anything is marked, where this worker lacks the graph or one of its tools.
    const plan = await this.#persist(job, () => this.#planOf(header));
    const underWay = { ...job, controller: new AbortController() };
    const token = randomUUID();
    this.#underWay.add(underWay);
    try {
      const claim = await this.#persist(job, () => this.#queue.claim(job.runId, job.taskId, token));
      if (!claim) return;
      const { task, state } = claim;
      // A model may simply be asked again.
      if (task.type === 'call' && state !== 'ours') {
        return await this.#send(job, { type: 'called', id: task.id, outcome: NOT_MADE[state] });
      }
      const trace = opentelemetry && new RunTrace(opentelemetry);
      trace?.begin(header, plan.graph.name, header.trace);
      const real = placed(task, run, sandboxedIn(toolbox, header));
      const attempt = (): Promise<Message> => this.#attempt(job.runId, real, underWay.controller);
      const reply = await (trace ? trace.around(real, attempt) : attempt());
      trace?.end();
      if (!this.#stopped) await this.#send(job, reply);
    } finally {
      this.#underWay.delete(underWay);
    }
  }

  /** A run that is ending need not reach its tools. Only its snapshot says so, which is therefore read last. */
  #planOf(header: RunHeader): Promise<Plan> {
    const { plans, store } = this.#context;
    return plans
      .of(header, false)
      .catch(async () => plans.of(header, (await store.load(header.id))?.snapshot.ending !== undefined));
  }

  /** A call's time runs from here, and not from when it was queued. */
  #attempt(runId: string, task: Task, controller: AbortController): Promise<Message> {
    const relay: Relay = (effect, ask) => {
      const whole = emptyText(effect);
      return ask((text) => this.#queue.showText(runId, addPiece(whole, text)));
    };
    const reply = perform(task, this.#context.toolbox, { own: controller }, relay);
    if (task.type !== 'call') return reply;
    const timer = setTimer(Date.now() + task.timeoutMs, () => controller.abort());
    return new Promise<Message>((resolve) => {
      controller.signal.addEventListener('abort', () =>
        resolve({ type: 'called', id: task.id, outcome: { port: 'timeout' } }),
      );
      void reply.then(resolve);
    }).finally(() => clearTimeout(timer));
  }

  async #send(job: Job, message: Message): Promise<void> {
    await this.#persist(job, () => this.#drivers.send(job.runId, message, false));
  }

  /** Tries until the database answers: a reply that was given up would turn a known outcome into a timeout. */
  async #persist<Result>({ runId }: Job, step: () => Promise<Result>): Promise<Result> {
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
