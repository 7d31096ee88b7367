import type { RunView } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import { Alarm } from './alarm.ts';
import type { Birth } from './letters.ts';
import type { Message } from './perform.ts';
import { type DriverContext, RunDriver } from './run-driver.ts';
import { setTimer } from './timer.ts';

/** What moves a runtime's runs. */
export type Dispatch = Pick<Drivers, 'send' | 'resume' | 'close'>;

/** The drivers of the runs that have something to do. A run that waits has none: only its row in the store. */
export class Drivers {
  readonly #active = new Map<string, RunDriver>();
  readonly #context: DriverContext;
  readonly #alarm: Alarm;
  #closed = false;
  #onIdle?: () => void;

  constructor(context: Omit<DriverContext, 'release'>) {
    this.#context = { ...context, release: (runId, wakeAt) => this.#release(runId, wakeAt) };
    this.#alarm = new Alarm(context.store, context.report, async ({ id, fingerprint }) => {
      if (this.#closed || this.#active.has(id) || !context.plans.canRun(fingerprint)) return;
      await this.send(id, { type: 'tick' }, false).catch((error: RuntimeError) => {
        // The driver has reported a stall itself, and keeps trying.
        if (error.code !== 'stalled' && error.code !== 'closed') context.report(error);
      });
    });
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
    return this.#alarm.resume();
  }

  async close(graceMs: number): Promise<void> {
    this.#closed = true;
    let timer: NodeJS.Timeout | undefined;
    if (this.#active.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onIdle = resolve;
        timer = setTimer(Date.now() + graceMs, resolve);
      });
    }
    clearTimeout(timer);
    await Promise.all([...this.#active.values()].map((driver) => driver.stop()));
    await this.#alarm.stop();
  }

  #release(runId: string, wakeAt: number | null): void {
    this.#active.delete(runId);
    if (wakeAt !== null && !this.#context.store.queue) this.#alarm.expect(wakeAt);
    if (this.#active.size === 0) this.#onIdle?.();
  }
}
