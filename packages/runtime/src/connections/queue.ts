/** A number of places, given out in the order in which they are asked for. */
export class Queue {
  #free: number;
  readonly #waiting = new Set<() => void>();

  constructor(places: number) {
    this.#free = places;
  }

  /** True once the caller has a place, which it must `leave`. False, with no place, if `signal` aborts first. */
  async enter(signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return false;
    if (this.#free > 0) {
      this.#free--;
      return true;
    }
    return new Promise((resolve) => {
      const admit = (): void => resolve(true);
      this.#waiting.add(admit);
      signal.addEventListener('abort', () => resolve(!this.#waiting.delete(admit)), { once: true });
    });
  }

  leave(): void {
    const [next] = this.#waiting;
    if (!next) this.#free++;
    else {
      this.#waiting.delete(next);
      next();
    }
  }
}
