import type { Snapshot } from '@interlock/engine';
import type { RunSummary, StandIns } from '@interlock/shared';
import type { Store } from '../stores/store.ts';

/**
 * Returns the stand-ins that a run is marked with. Its models are listed only once it needs one, since many graphs turn
 * to a model only now and then.
 */
export function markOf(standIns: StandIns | undefined, { hasPlayed }: Snapshot): StandIns | undefined {
  if (hasPlayed) return standIns;
  return standIns?.tools.length ? { tools: standIns.tools, models: [] } : undefined;
}

export function withMark({ standIns: possible, ...summary }: RunSummary, snapshot: Snapshot): RunSummary {
  const standIns = markOf(possible, snapshot);
  return standIns ? { ...summary, standIns } : summary;
}

/** A store lists runs by their headers, so the snapshot is read only where the mark depends on it. */
export async function withStoredMark(store: Store, summary: RunSummary): Promise<RunSummary> {
  const stored = summary.standIns?.models.length && (await store.load(summary.id));
  return stored && !stored.partial ? withMark(summary, stored.snapshot) : summary;
}
