import type { UntimedInput } from '@interlock/engine';
import type { RunView } from '@interlock/shared';
import type { RuntimeError } from '../../errors.ts';
import type { RunRef } from '../../stores/store.ts';
import { ActiveRuns } from '../active-runs.ts';
import type { Executor, ExecutorContext } from '../executor.ts';
import type { StartParams } from '../messages.ts';
import { CrashGuard } from './crash-guard.ts';
import { HostClock } from './host-clock.ts';
import { LocalRun } from './local-run.ts';
import { NotLoadedRuns } from './not-loaded.ts';
import type { LocalContext } from './running-tasks.ts';
import { Scheduler } from './scheduler.ts';

/** The executor for a store that only this process uses. It performs tasks and fires deadlines itself. */
export class LocalExecutor implements Executor {
  readonly #context: LocalContext;
  readonly #active = new ActiveRuns((runId) => new LocalRun(runId, this.#context));
  readonly #scheduler: Scheduler;
  readonly #crashGuard: CrashGuard;
  readonly #notLoaded: NotLoadedRuns;
  #holdWritesFrom = Infinity;

  constructor(context: ExecutorContext) {
    const clock = new HostClock((byMs) => this.#scheduler.onClockSet(byMs));
    this.#context = {
      ...context,
      clock,
      release: (runId, wakeAt) => this.#release(runId, wakeAt),
      holdsWritesBack: () => Date.now() >= this.#holdWritesFrom,
    };
    this.#crashGuard = new CrashGuard(context, (runId) => this.#wake(runId));
    this.#notLoaded = new NotLoadedRuns(context.plans, context.report);
    this.#scheduler = new Scheduler(context.store, clock, context.report, (runs) => this.#resumeRuns(runs));
    // Stored runs that cannot continue must be reported even if no graph is ever loaded.
    this.#scheduler.resumeSoon();
  }

  send(runId: string, input: UntimedInput, wait: boolean, start?: StartParams): Promise<RunView | undefined> {
    return this.#active.send(runId, input, wait, start);
  }

  resume(): Promise<void> {
    this.#notLoaded.postpone();
    return this.#scheduler.resume();
  }

  /** In the second half of `graceMs`, a queued write stays in its queue, so that it is not sent and then cut off. */
  async close(graceMs: number): Promise<void> {
    this.#holdWritesFrom = Date.now() + graceMs / 2;
    const guardStopped = this.#crashGuard.stop();
    await this.#active.close(graceMs);
    await Promise.all([this.#scheduler.stop(), guardStopped]);
    this.#notLoaded.stop();
  }

  async #resumeRuns(runs: RunRef[]): Promise<void> {
    if (this.#active.isClosed) return;
    const { plans } = this.#context;
    const idle = runs.filter(({ id }) => !this.#active.has(id));
    this.#notLoaded.add(idle.filter(({ fingerprint }) => !plans.canRun(fingerprint)));
    await this.#crashGuard.resume(idle.filter(({ fingerprint }) => plans.canRun(fingerprint)).map(({ id }) => id));
  }

  async #wake(runId: string): Promise<void> {
    await this.send(runId, { type: 'tick' }, false).catch((error: RuntimeError) => {
      // A run that stalls or is set aside has been reported already.
      if (!['stalled', 'closed', 'set-aside'].includes(error.code)) this.#context.report(error);
    });
  }

  #release(runId: string, wakeAt: number | null): void {
    this.#active.release(runId);
    this.#crashGuard.noteHarmless(runId);
    if (wakeAt !== null) this.#scheduler.expect(wakeAt);
  }
}
