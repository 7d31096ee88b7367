import type { RunView } from '@interlock/shared';
import { RuntimeError } from '../../errors.ts';
import type { RunRef } from '../../stores/store.ts';
import type { Birth } from '../messages.ts';
import type { Message } from '../perform.ts';
import { setTimer } from '../timer.ts';
import { type DriverContext, type Keeper, RunDriver } from './active-run.ts';
import { Alarm } from './alarm.ts';
import { CrashGuard } from './crash-guard.ts';
import { NotLoadedRuns } from './not-loaded.ts';

/** What moves a runtime's runs. */
export type Dispatch = Pick<Drivers, 'send' | 'resume' | 'close'>;

/** The drivers of the runs that have something to do. A run that waits has none: only its row in the store. */
export class Drivers {
  readonly #active = new Map<string, RunDriver>();
  readonly #context: DriverContext & Keeper;
  readonly #alarm: Alarm;
  readonly #crashGuard: CrashGuard;
  readonly #notLoaded: NotLoadedRuns;
  #closed = false;
  #holdWritesFrom = Infinity;
  #onIdle?: () => void;

  constructor(context: DriverContext) {
    this.#context = {
      ...context,
      release: (runId, wakeAt) => this.#release(runId, wakeAt),
      holdsWritesBack: () => Date.now() >= this.#holdWritesFrom,
    };
    this.#crashGuard = new CrashGuard(context, (runId) => this.#wake(runId));
    this.#notLoaded = new NotLoadedRuns(context.plans, context.report);
    this.#alarm = new Alarm(context.store, context.report, (runs) => this.#takeUp(runs));
    // Were no graph ever loaded, nobody would look at the stored runs, or report them.
    if (!context.store.queue) this.#alarm.resumeSoon();
  }

  /** Resolves when the message is stored or, with `wait`, when the run has then ended or waits. */
  send(runId: string, message: Message, wait: boolean, birth?: Birth): Promise<RunView | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new RuntimeError('closed', 'The runtime is closed.');
      const driver = this.#active.get(runId) ?? new RunDriver(runId, this.#context);
      this.#active.set(runId, driver);
      driver.post({ message, birth, caller: { wait, resolve, reject } });
    });
  }

  /** Takes up the runs that were cut off or are overdue, and watches the deadlines of the others. */
  resume(): Promise<void> {
    this.#notLoaded.postpone();
    return this.#alarm.resume();
  }

  /** In the second half of `graceMs`, a write that waits in a queue stays there, rather than be sent and cut off. */
  async close(graceMs: number): Promise<void> {
    this.#closed = true;
    this.#holdWritesFrom = Date.now() + graceMs / 2;
    const guardStopped = this.#crashGuard.stop();
    let timer: NodeJS.Timeout | undefined;
    if (this.#active.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onIdle = resolve;
        timer = setTimer(Date.now() + graceMs, resolve);
      });
    }
    clearTimeout(timer);
    await Promise.all([...this.#active.values()].map((driver) => driver.stop()));
    await Promise.all([this.#alarm.stop(), guardStopped]);
    this.#notLoaded.stop();
  }

  async #takeUp(runs: RunRef[]): Promise<void> {
    if (this.#closed) return;
    const { plans } = this.#context;
    const idle = runs.filter(({ id }) => !this.#active.has(id));
    this.#notLoaded.add(idle.filter(({ fingerprint }) => !plans.canRun(fingerprint)));
    await this.#crashGuard.takeUp(idle.filter(({ fingerprint }) => plans.canRun(fingerprint)).map(({ id }) => id));
  }

  async #wake(runId: string): Promise<void> {
    await this.send(runId, { type: 'tick' }, false).catch((error: RuntimeError) => {
      // The driver has itself reported a run that it set aside, and a stall, after which it keeps trying.
      if (!['stalled', 'closed', 'set-aside'].includes(error.code)) this.#context.report(error);
    });
  }

  #release(runId: string, wakeAt: number | null): void {
    this.#active.delete(runId);
    this.#crashGuard.noteHarmless(runId);
    if (wakeAt !== null && !this.#context.store.queue) this.#alarm.expect(wakeAt);
    if (this.#active.size === 0) this.#onIdle?.();
  }
}
