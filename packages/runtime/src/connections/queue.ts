/**
 * Limits the calls that are in flight on a connection. Waiting runs are served round-robin, and each run's calls in
 * order, so a run with thousands of calls delays another run by only one of them.
 */
export class Queue {
  #free: number;
  /** The waiting calls by run id. The run that is to be served next comes first. */
  readonly #waiting = new Map<string, Set<() => void>>();

  constructor(places: number) {
    this.#free = places;
  }

  /** Resolves true once the caller has a place, which it must later `leave`, or false if `signal` aborts first. */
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
