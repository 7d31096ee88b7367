import type { RunSummary } from '@interlock/shared';
import { LRUCache } from 'lru-cache';

/** A source of saved revisions: the graph store, or a server over HTTP. */
export interface Revisions {
  revision(graphId: string, revision: number): Promise<{ document: { name: string } } | undefined>;
}

/**
 * Returns a function that finds the name a run's graph had at its start. Revisions never change, so names are cached.
 */
export function graphNamer(store: Revisions): (run: RunSummary) => Promise<string> {
  const names = new LRUCache<string, string, RunSummary>({
    max: 1000,
    fetchMethod: async (_key, _stale, { context: { graphId, revision } }) =>
      (await store.revision(graphId, revision))?.document.name,
  });
  return async (run) => (await names.fetch(`${run.graphId}@${run.revision}`, { context: run })) ?? run.graphId;
}
