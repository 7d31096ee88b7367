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
  /** No timer can ring before the event loop turns, and by then most of these have been cleared. */
  static readonly #toArm = new Set<Deadline>();
  static #arming?: NodeJS.Immediate;

  static #armAll(): void {
    Deadline.#arming = undefined;
    for (const deadline of Deadline.#toArm) deadline.#arm();
  }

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
    this.#ringsAt = this.#dueAt;
    this.#timer = setTimer(this.#dueAt, () => {
      this.#timer = undefined;
      if (Date.now() < this.#dueAt) this.#arm();
      else this.#onDue();
    });
  }
}
