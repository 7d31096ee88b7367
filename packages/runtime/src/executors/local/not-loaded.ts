import { notLoaded, type Plans } from '../../runs/plans.ts';
import type { RunRef } from '../../stores/store.ts';

/** A service loads its graphs one after another. It is taken to have finished once it has loaded none for this long. */
const LOADING_PAUSE_MS = 250;

/** Reports, once each, the runs that should continue but cannot, because their graph is not loaded. */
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
    // A running timer is not restarted, or a steady stream of due runs would postpone the report for ever.
    this.#timer ??= setTimeout(() => this.#reportAll(), LOADING_PAUSE_MS);
  }

  /** Delays the report, because a graph has just been loaded and more may follow. */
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
