import type { RunEvent } from '@interlock/shared';
import type { Plan } from '../compile/plan.ts';
import { rebuildLedger } from './rebuild-ledger.ts';
import { groupOf, setOutcome } from './requires.ts';
import type { Run, Snapshot } from './snapshot.ts';
import { ownerOf, setClock } from './timers.ts';

/** Version 1 kept the `clock` of each timer in one table, and not on its owner. */
function moveTimers(snapshot: Snapshot): void {
  const timers: Snapshot['timers'] & { live?: Record<string, number> } = snapshot.timers;
  for (const timer of timers.heap) {
    const { type, clock } = timer;
    const owner = ownerOf(snapshot, timer);
    if (owner && timers.live?.[`${type} ${owner.id}`] === clock) setClock(owner, type, clock);
  }
  delete timers.live;
}

/** Version 2 counted the calls that meet a `requires` as `did TOOL HASH`, with no hash where any call would do. */
function moveRequirements({ scopes }: Snapshot): void {
  for (const scope of Object.values(scopes)) {
    for (const tally of Object.keys(scope.history.tallies)) {
      const [word, tool = '', hash = ''] = tally.split(' ');
      if (word !== 'did') continue;
      setOutcome(scope, groupOf(tool, hash === ''), hash, true);
      delete scope.history.tallies[tally];
    }
  }
}

export const needsUpgrade = (snapshot: Snapshot): boolean => snapshot.version < 3;

/** Brings an unfinished run that an earlier version stored up to date, in place. `events` are all of its events. */
export function upgrade(plan: Plan, run: Run, events: readonly RunEvent[]): void {
  const { snapshot } = run;
  if (snapshot.version < 2) moveTimers(snapshot);
  moveRequirements(snapshot);
  rebuildLedger(plan, run, events);
  Object.assign(snapshot, { version: 3, size: 0, measuredTo: snapshot.seq });
}
