import { messageOf, RuntimeError } from '../../errors.ts';
import type { RunRef, Store } from '../../stores/store.ts';
import { setTimer } from '../../timer.ts';

const RETRY_MS = 1000;

/**
 * Wakes suspended runs at their deadlines, with one timer for the earliest `wakeAt` in the store. The timer does not
 * keep the process alive.
 */
export class Scheduler {
  readonly #store: Store;
  readonly #report: (error: Error) => void;
  readonly #wake: (runs: RunRef[]) => Promise<void>;
  /** Every run with a `wakeAt` up to this has been woken, or cannot be run here. */
  #sweptUntil = -1;
  #findCutOff = false;
  #sweep: Promise<void> = Promise.resolve();
  #first?: NodeJS.Timeout;
  #timer?: NodeJS.Timeout;
  #setFor = Infinity;
  #stopped = false;

  constructor(store: Store, report: (error: Error) => void, wake: (runs: RunRef[]) => Promise<void>) {
    this.#store = store;
    this.#report = report;
    this.#wake = wake;
  }

  /** Checks every unfinished run again, and wakes those that are due, were cut off or have an event to take. */
  resume(): Promise<void> {
    clearTimeout(this.#first);
    this.#sweptUntil = -1;
    this.#findCutOff = true;
    return this.#queueSweep();
  }

  /** Calls `resume` on the next pass of the event loop, unless it has been called by then. */
  resumeSoon(): void {
    this.#first = setTimeout(() => void this.resume()).unref();
  }

  /** Notes that a run is now suspended until `wakeAt`. */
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
      void this.#queueSweep();
    }).unref();
  }

  #queueSweep(): Promise<void> {
    this.#sweep = this.#sweep.then(() => (this.#stopped ? undefined : this.#wakeDue()));
    return this.#sweep;
  }

  async #wakeDue(): Promise<void> {
    const [after, now, findCutOff] = [this.#sweptUntil, Date.now(), this.#findCutOff];
    this.#sweptUntil = now;
    this.#findCutOff = false;
    try {
      const cutOff = findCutOff
        ? [...(await this.#store.running()), ...((await this.#store.incoming?.ready()) ?? [])]
        : [];
      const runs = [
        ...new Map([...cutOff, ...(await this.#store.due(after, now))].map((run) => [run.id, run])).values(),
      ];
      await this.#wake(runs);
      this.#set((await this.#store.nextWake(now)) ?? Infinity);
    } catch (cause) {
      this.#sweptUntil = Math.min(this.#sweptUntil, after);
      this.#findCutOff ||= findCutOff;
      this.#report(new RuntimeError('stalled', `Unfinished runs could not be read: ${messageOf(cause)}`, { cause }));
      this.#set(Date.now() + RETRY_MS);
    }
  }
}
