import type { Snapshot } from './snapshot.ts';
import { ownerOf, setClock } from './timers.ts';

/** Brings a snapshot that an earlier version stored up to date, in place. */
export function upgrade(snapshot: Snapshot): void {
  // Version 1 kept the `clock` of each timer in one table, and not on its owner.
  const timers: Snapshot['timers'] & { live?: Record<string, number> } = snapshot.timers;
  for (const timer of timers.heap) {
    const { type, clock } = timer;
    const owner = ownerOf(snapshot, timer);
    if (owner && timers.live?.[`${type} ${owner.id}`] === clock) setClock(owner, type, clock);
  }
  delete timers.live;
  snapshot.version = 2;
}
