/** A run's jobs are isolated once this many workers in a row have died with it. One death may be a power cut. */
export const ISOLATE_FROM = 2;

/**
 * Runs a suspect run's job with no other job beside it, so that if the worker dies, only that run is cut off and
 * blamed.
 */
export class Isolation {
  readonly #record: (runId: string | null) => Promise<void>;
  readonly #together = new Set<Promise<unknown>>();
  /** Resolves when the last job that is waiting for isolation has ended. */
  #alone: Promise<unknown> = Promise.resolve();

  /** `record` stores in the database which run the worker has isolated, or null for none. */
  constructor(record: (runId: string | null) => Promise<void>) {
    this.#record = record;
  }

  run(runId: string, crashes: number, work: () => Promise<void>): Promise<void> {
    if (crashes < ISOLATE_FROM) {
      const working = this.#alone.then(work);
      this.#together.add(working);
      return working.finally(() => this.#together.delete(working));
    }
    const working = Promise.allSettled([this.#alone, ...this.#together]).then(async () => {
      await this.#record(runId);
      await work().finally(() => this.#record(null));
    });
    this.#alone = working.catch(() => undefined);
    return working;
  }
}
