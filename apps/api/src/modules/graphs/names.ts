import type { RunSummary } from '@interlock/shared';
import { LRUCache } from 'lru-cache';

/** Wherever saved graphs can be read. */
export interface Revisions {
  revision(graphId: string, revision: number): Promise<{ document: { name: string } } | undefined>;
}

/** Gives the name that a run's graph had when the run started. A revision never changes, so it is read once. */
export function graphNamer(store: Revisions): (run: RunSummary) => Promise<string> {
  const names = new LRUCache<string, string, RunSummary>({
    max: 1000,
    fetchMethod: async (_key, _stale, { context: { graphId, revision } }) =>
      (await store.revision(graphId, revision))?.document.name,
  });
  return async (run) => (await names.fetch(`${run.graphId}@${run.revision}`, { context: run })) ?? run.graphId;
}
