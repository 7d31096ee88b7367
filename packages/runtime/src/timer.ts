/** `setTimeout` fires at once if it is given a longer delay than this. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Calls back at `time`, or sooner if that is more than 24 days away. The callback must therefore check the clock. */
export function setTimer(time: number, callback: () => void): NodeJS.Timeout {
  return setTimeout(callback, Math.min(Math.max(time - Date.now(), 0), LONGEST_DELAY_MS));
}

/** A clock in milliseconds that nobody can set. Only the difference between two readings means anything. */
export const steadyNow = (): number => performance.now();

/**
 * A timer whose time is cheap to move. A run's deadline moves at every step, nearly always to a later time, so the
 * underlying timer is left alone and is set again if it fires too early. It keeps the process alive while it is set.
 */
export class Deadline {
  /** Deadlines are armed on the next pass of the event loop. None could fire earlier, and most are cleared by then. */
  static readonly #toArm = new Set<Deadline>();
  static #arming?: NodeJS.Immediate;

  static #armAll(): void {
    Deadline.#arming = undefined;
    for (const deadline of Deadline.#toArm) deadline.#arm();
  }

  readonly #onDue: () => void;
  readonly #now: () => number;
  #timer?: NodeJS.Timeout;
  #firesAt = Infinity;
  #dueAt = Infinity;

  /** `now` reads the clock that the deadline's times are on. */
  constructor(onDue: () => void, now = (): number => Date.now()) {
    this.#now = now;
    this.#onDue = onDue;
  }

  set(time: number): void {
    this.#dueAt = time;
    if (this.#timer && this.#firesAt <= time) return;
    Deadline.#toArm.add(this);
    Deadline.#arming ??= setImmediate(Deadline.#armAll);
  }

  clear(): void {
    Deadline.#toArm.delete(this);
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #arm(): void {
    this.clear();
    this.#firesAt = this.#dueAt;
    const leftMs = Math.ceil(this.#dueAt - this.#now());
    // A timer may fire up to a millisecond early. The clock is not asked again, since it may have been set back.
    this.#timer = setTimeout(
      () => {
        this.#timer = undefined;
        if (leftMs >= LONGEST_DELAY_MS || this.#dueAt > this.#firesAt) this.#arm();
        else this.#onDue();
      },
      leftMs > 0 ? Math.min(leftMs + 1, LONGEST_DELAY_MS) : 0,
    );
  }
}
