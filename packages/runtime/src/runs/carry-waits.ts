import { openReceives } from '@interlock/engine';
import { type IncomingChanges, waitOf } from '../stores/incoming.ts';
import type { Store, StoredRun } from '../stores/store.ts';
import { incomingOf } from './incoming.ts';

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
  const receives = openReceives(snapshot);
  for (const receive of receives) receive.skippedTo = undefined;
  return { taken: [], absent: [], ended: [], waits: receives.map((receive) => waitOf(header, receive)) };
}
