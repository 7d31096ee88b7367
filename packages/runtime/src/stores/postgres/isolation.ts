/** A run's jobs are done alone once this many workers in a row have died with it. One death is what any power cut gives. */
export const ALONE_FROM = 2;

/** Lets a worker do a suspect run's job with no other beside it, so that its death harms, and is blamed on, that run only. */
export class Isolation {
  readonly #announce: (runId: string | null) => Promise<void>;
  readonly #together = new Set<Promise<unknown>>();
  /** Resolves when the last job that is to be done alone has ended. */
  #alone: Promise<unknown> = Promise.resolve();

  /** `announce` stores which run the worker is alone with. */
  constructor(announce: (runId: string | null) => Promise<void>) {
    this.#announce = announce;
  }

  run(runId: string, crashes: number, work: () => Promise<void>): Promise<void> {
    if (crashes < ALONE_FROM) {
      const working = this.#alone.then(work);
      this.#together.add(working);
      return working.finally(() => this.#together.delete(working));
    }
    const working = Promise.allSettled([this.#alone, ...this.#together]).then(async () => {
      await this.#announce(runId);
      await work().finally(() => this.#announce(null));
    });
    this.#alone = working.catch(() => undefined);
    return working;
  }
}
