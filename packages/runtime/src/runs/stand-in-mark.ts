import type { Snapshot } from '@interlock/engine';
import type { RunSummary, StandIns } from '@interlock/shared';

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
