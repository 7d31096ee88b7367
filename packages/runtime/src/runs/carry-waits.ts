import { openReceives, type Snapshot } from '@interlock/engine';
import { type IncomingChanges, waitOf } from '../stores/incoming.ts';
import type { RunHeader, Store, StoredRun } from '../stores/store.ts';
import { incomingOf } from './incoming.ts';

/** Returns the `incoming` of a commit that stores all of a run's waits anew. */
export function allWaitsOf(header: RunHeader, snapshot: Snapshot): IncomingChanges {
  return { taken: [], absent: [], ended: [], waits: openReceives(snapshot).map((receive) => waitOf(header, receive)) };
}

/**
 * Prepares a waiting run for its first commit in another store, whose events have other positions. It changes the run,
 * and returns the `incoming` of that commit.
 */
export async function carryWaitsTo(
  store: Store,
  { header, snapshot }: StoredRun,
): Promise<IncomingChanges | undefined> {
  if (header.eventsAfter === undefined) return undefined;
  header.eventsAfter = await incomingOf(store).latest();
  for (const receive of openReceives(snapshot)) receive.skippedTo = undefined;
  return allWaitsOf(header, snapshot);
}
