import type { RunEvent } from '@interlock/shared';
import type { Plan } from '../../plan/plan.ts';
import { groupOf, setOutcome } from '../rules/requires.ts';
import type { Run, Snapshot } from '../state/snapshot.ts';
import { rebuildLedger } from './rebuild-ledger.ts';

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
  moveRequirements(snapshot);
  rebuildLedger(plan, run, events);
  Object.assign(snapshot, { version: 3, size: 0, measuredTo: snapshot.seq });
}
