import { messageOf, RuntimeError } from '../errors.ts';
import type { RunRef, Store } from '../store/store.ts';
import { setTimer } from './timer.ts';

/** After a long stop many runs are due at once, and only this many are taken up at a time. */
const WAKE_AT_ONCE = 100;
const RETRY_MS = 1000;

/** The one timer for all waiting runs. It is set for the earliest `wakeAt` in the store, and holds no process open. */
export class Alarm {
  readonly #store: Store;
  readonly #report: (error: Error) => void;
  readonly #wake: (run: RunRef) => Promise<void>;
  /** Every run with a `wakeAt` up to this has been woken, or cannot be run here. */
  #sweptUntil = -1;
  #findCutOff = false;
  #sweep: Promise<void> = Promise.resolve();
  #timer?: NodeJS.Timeout;
  #setFor = Infinity;
  #stopped = false;

  constructor(store: Store, report: (error: Error) => void, wake: (run: RunRef) => Promise<void>) {
    this.#store = store;
    this.#report = report;
    this.#wake = wake;
  }

  /** Looks at every unfinished run afresh. */
  resume(): Promise<void> {
    this.#sweptUntil = -1;
    this.#findCutOff = true;
    return this.#ring();
  }

  /** A run has begun to wait until `wakeAt`. */
  expect(wakeAt: number): void {
    this.#sweptUntil = Math.min(this.#sweptUntil, wakeAt - 1);
    this.#set(wakeAt);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    return this.#sweep;
  }

  #set(time: number): void {
    if (this.#stopped || time >= this.#setFor) return;
    clearTimeout(this.#timer);
    this.#setFor = time;
    this.#timer = setTimer(time, () => {
      this.#setFor = Infinity;
      void this.#ring();
    }).unref();
  }

  #ring(): Promise<void> {
    this.#sweep = this.#sweep.then(() => (this.#stopped ? undefined : this.#wakeDue()));
    return this.#sweep;
  }

  async #wakeDue(): Promise<void> {
    const [after, now, findCutOff] = [this.#sweptUntil, Date.now(), this.#findCutOff];
    this.#sweptUntil = now;
    this.#findCutOff = false;
    try {
      const cutOff = findCutOff ? await this.#store.running() : [];
      const runs = [
        ...new Map([...cutOff, ...(await this.#store.due(after, now))].map((run) => [run.id, run])).values(),
      ];
      for (let start = 0; start < runs.length; start += WAKE_AT_ONCE) {
        await Promise.all(runs.slice(start, start + WAKE_AT_ONCE).map(this.#wake));
      }
      this.#set((await this.#store.nextWake(now)) ?? Infinity);
    } catch (cause) {
      this.#sweptUntil = Math.min(this.#sweptUntil, after);
      this.#findCutOff ||= findCutOff;
      this.#report(new RuntimeError('stalled', `Unfinished runs could not be read: ${messageOf(cause)}`, { cause }));
      this.#set(Date.now() + RETRY_MS);
    }
  }
}
