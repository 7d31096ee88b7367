import { messageOf, RuntimeError } from '../../errors.ts';
import type { RunRef, Store } from '../../stores/store.ts';
import { setTimer } from '../../timer.ts';
import type { HostClock } from './host-clock.ts';

const RETRY_MS = 1000;
/** No timer follows a change to the host's clock, so the clock is looked at, less often the longer nothing happens. */
const LOOK_MS = { first: 500, longest: 60_000 };

/**
 * Wakes suspended runs at their deadlines, with one timer for the earliest `wakeAt` in the store. The timer does not
 * keep the process alive.
 */
export class Scheduler {
  readonly #store: Store;
  readonly #clock: HostClock;
  readonly #report: (error: Error) => void;
  readonly #wake: (runs: RunRef[]) => Promise<void>;
  /** Every run with a `wakeAt` up to this has been woken, or cannot be run here. */
  #sweptUntil = -1;
  #findCutOff = false;
  /** How far the next sweep looks past the present. */
  #aheadMs = 0;
  #sweep: Promise<void> = Promise.resolve();
  #first?: NodeJS.Timeout;
  #timer?: NodeJS.Timeout;
  #setFor = Infinity;
  #stopped = false;

  constructor(store: Store, clock: HostClock, report: (error: Error) => void, wake: (runs: RunRef[]) => Promise<void>) {
    this.#store = store;
    this.#clock = clock;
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

  /**
   * Wakes the runs that a change to the host's clock has made due. After a step back it also wakes those whose wait
   * that would more than double. They are not due, but their step lets their clocks go on.
   */
  onClockSet(byMs: number): void {
    this.#aheadMs = Math.max(this.#aheadMs, -2 * byMs);
    void this.#queueSweep();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    return this.#sweep;
  }

  #set(time: number): void {
    if (this.#stopped || time >= this.#setFor) return;
    this.#setFor = time;
    this.#arm(LOOK_MS.first);
  }

  #arm(lookMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimer(Math.min(this.#setFor, Date.now() + lookMs), () => {
      if (this.#clock.now() < this.#setFor) return this.#arm(Math.min(2 * lookMs, LOOK_MS.longest));
      this.#setFor = Infinity;
      void this.#queueSweep();
    }).unref();
  }

  #queueSweep(): Promise<void> {
    this.#sweep = this.#sweep.then(() => (this.#stopped ? undefined : this.#wakeDue()));
    return this.#sweep;
  }

  async #wakeDue(): Promise<void> {
    const [now, findCutOff, aheadMs] = [Date.now(), this.#findCutOff, this.#aheadMs];
    const after = Math.min(this.#sweptUntil, now);
    this.#aheadMs = 0;
    this.#sweptUntil = now;
    this.#findCutOff = false;
    try {
      const cutOff = findCutOff
        ? [...(await this.#store.running()), ...((await this.#store.incoming?.ready()) ?? [])]
        : [];
      const runs = [
        ...new Map([...cutOff, ...(await this.#store.due(after, now + aheadMs))].map((run) => [run.id, run])).values(),
      ];
      await this.#wake(runs);
      this.#set((await this.#store.nextWake(now)) ?? Infinity);
    } catch (cause) {
      this.#sweptUntil = Math.min(this.#sweptUntil, after);
      this.#findCutOff ||= findCutOff;
      this.#aheadMs ||= aheadMs;
      this.#report(new RuntimeError('stalled', `Unfinished runs could not be read: ${messageOf(cause)}`, { cause }));
      this.#set(Date.now() + RETRY_MS);
    }
  }
}
