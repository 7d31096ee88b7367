/** `setTimeout` fires at once for anything longer. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Calls back at `time`, or sooner where that is more than 24 days away: the callback must look at the clock. */
export function setTimer(time: number, callback: () => void): NodeJS.Timeout {
  return setTimeout(callback, Math.min(Math.max(time - Date.now(), 0), LONGEST_DELAY_MS));
}

/**
 * A timer for a time that moves at every step, and nearly always to a later one. It is then left as it is, and looks
 * again when it rings. While it is set, it keeps the process alive.
 */
export class Deadline {
  readonly #onDue: () => void;
  #timer?: NodeJS.Timeout;
  #ringsAt = Infinity;
  #dueAt = Infinity;

  constructor(onDue: () => void) {
    this.#onDue = onDue;
  }

  set(time: number): void {
    this.#dueAt = time;
    if (this.#timer && this.#ringsAt <= time) return;
    this.clear();
    this.#ringsAt = time;
    this.#timer = setTimer(time, () => {
      this.#timer = undefined;
      if (Date.now() < this.#dueAt) this.set(this.#dueAt);
      else this.#onDue();
    });
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
