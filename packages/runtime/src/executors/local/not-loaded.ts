import { notLoaded, type Plans } from '../../runs/plans.ts';
import type { RunRef } from '../../stores/store.ts';

/** A service loads its graphs one after another. It counts as done once it has loaded none for this long. */
const LOADING_PAUSE_MS = 250;

/** Tells the operator, once for each, of the runs that are due or were cut off, and whose graph nobody has loaded. */
export class NotLoadedRuns {
  readonly #plans: Plans;
  readonly #report: (error: Error) => void;
  readonly #unreported = new Map<string, RunRef>();
  readonly #reported = new Set<string>();
  #timer?: NodeJS.Timeout;

  constructor(plans: Plans, report: (error: Error) => void) {
    this.#plans = plans;
    this.#report = report;
  }

  add(runs: RunRef[]): void {
    const fresh = runs.filter(({ id }) => !this.#reported.has(id));
    if (fresh.length === 0) return;
    for (const run of fresh) this.#unreported.set(run.id, run);
    // Not started afresh where it is running, or deadlines that keep falling due would put it off for ever.
    this.#timer ??= setTimeout(() => this.#reportAll(), LOADING_PAUSE_MS);
  }

  /** Another graph has been loaded, so more may follow. */
  postpone(): void {
    this.#timer?.refresh();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #reportAll(): void {
    this.#timer = undefined;
    for (const run of this.#unreported.values()) {
      if (this.#plans.canRun(run.fingerprint)) continue;
      this.#reported.add(run.id);
      this.#report(notLoaded(run));
    }
    this.#unreported.clear();
  }
}
