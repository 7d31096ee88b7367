import type { Snapshot } from '@interlock/engine';
import type { RunSummary, StandIns } from '@interlock/shared';
import type { Store } from '../stores/store.ts';

/**
 * Returns the stand-ins that a run is marked with. If only its models have stand-ins, it is marked once it needs one:
 * many graphs turn to a model only now and then.
 */
export const markOf = (standIns: StandIns | undefined, { hasPlayed }: Snapshot): StandIns | undefined =>
  hasPlayed || standIns?.tools.length ? standIns : undefined;

export function withMark(summary: RunSummary, snapshot: Snapshot): RunSummary {
  if (summary.standIns && !markOf(summary.standIns, snapshot)) delete summary.standIns;
  return summary;
}

/** A store lists runs by their headers, so the snapshot is read only where the mark depends on it. */
export async function withStoredMark(store: Store, summary: RunSummary): Promise<RunSummary> {
  const stored = summary.standIns?.tools.length === 0 && (await store.load(summary.id));
  return stored && !stored.partial ? withMark(summary, stored.snapshot) : summary;
}
