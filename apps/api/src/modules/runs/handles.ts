import type { Store } from '@interlock/runtime';
import { finalStatusSchema, type HandledRun, isFinal, type RunHandle, type RunView } from '@interlock/shared';
import { LRUCache } from 'lru-cache';

const RUNS_IN_ESTIMATE = 20;
/** A cancelled run says nothing about how long the graph takes. */
const COMPLETED = finalStatusSchema.options.filter((status) => status !== 'cancelled');
const POLL_MS = { min: 1000, waiting: 5000, max: 30_000 };
const DAY_MS = 86_400_000;

/** Adds a handle to a run, which says how long it may take, when to poll it again, and when it will be deleted. */
export class RunHandles {
  readonly #retainDays?: number;
  /** For each graph, the durations of its latest runs, shortest first. */
  readonly #durations: LRUCache<string, number[]>;

  constructor(store: Store, retainDays?: number) {
    this.#retainDays = retainDays;
    this.#durations = new LRUCache({
      max: 1000,
      ttl: 10_000,
      ignoreFetchAbort: true,
      async fetchMethod(graphId, _stale, { options }) {
        const durations = await latestDurations(store, graphId);
        // With few runs the estimate still changes quickly, so it is cached only briefly.
        if (durations.length < RUNS_IN_ESTIMATE) options.ttl = 1000;
        return durations;
      },
    });
  }

  async attach(run: RunView): Promise<HandledRun> {
    const { status, startedAt, elapsedMs, settlement, budget } = run;
    const handle: RunHandle = {};
    if (!isFinal(status)) {
      const durations = (await this.#durations.fetch(run.graphId)) ?? [];
      const ms = durations[durations.length >> 1];
      if (ms !== undefined) handle.estimate = { ms, runs: durations.length };
      const quarter = Math.min(Math.max(Math.round((ms ?? 0) / 4), POLL_MS.min), POLL_MS.max);
      handle.pollMs = status === 'waiting' ? POLL_MS.waiting : quarter;
      if (budget?.given.ms) handle.deadline = startedAt + budget.given.ms;
    }
    if (this.#retainDays !== undefined) {
      handle.expiresAt = (settlement?.at ?? startedAt + elapsedMs) + this.#retainDays * DAY_MS;
    }
    return { ...run, handle };
  }
}

async function latestDurations(store: Store, graphId: string): Promise<number[]> {
  const { items } = await store.list({ graphId, status: COMPLETED, limit: RUNS_IN_ESTIMATE });
  const runs = await Promise.all(items.map(({ id }) => store.load(id)));
  // A run that was cancelled after an irreversible call has the status `unknown`.
  const completed = runs.flatMap((run) => (run && run.snapshot.ending?.cause !== 'cancelled' ? [run.snapshot] : []));
  return completed.map(({ now, startedAt }) => now - startedAt).sort((a, b) => a - b);
}
