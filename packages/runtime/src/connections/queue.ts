/**
 * A number of places, given to the runs that wait for one in turn, and within a run in the order of asking. So a run with
 * thousands of calls delays another run's call by one place, and not by all of its own.
 */
export class Queue {
  #free: number;
  /** Run → its waiting calls. The run whose turn is next comes first. */
  readonly #waiting = new Map<string, Set<() => void>>();

  constructor(places: number) {
    this.#free = places;
  }

  /** True once the caller has a place, which it must `leave`. False, with no place, if `signal` aborts first. */
  async enter(runId: string, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return false;
    if (this.#free > 0) {
      this.#free--;
      return true;
    }
    return new Promise((resolve) => {
      const admit = (): void => resolve(true);
      const calls = this.#waiting.get(runId) ?? new Set();
      this.#waiting.set(runId, calls.add(admit));
      signal.addEventListener('abort', () => {
        if (!calls.delete(admit)) return;
        if (calls.size === 0) this.#waiting.delete(runId);
        resolve(false);
      });
    });
  }

  leave(): void {
    const [next] = this.#waiting;
    const [admit] = next?.[1] ?? [];
    if (!next || !admit) {
      this.#free++;
      return;
    }
    const [runId, calls] = next;
    calls.delete(admit);
    this.#waiting.delete(runId);
    if (calls.size > 0) this.#waiting.set(runId, calls);
    admit();
  }
}
