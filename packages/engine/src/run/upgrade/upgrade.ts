import type { RunEvent } from '@interlock/shared';
import type { Plan } from '../../plan/plan.ts';
import { groupOf, setOutcome } from '../rules/requires.ts';
import type { Run, Snapshot } from '../state/snapshot.ts';
import { rebuildLedger } from './rebuild-ledger.ts';

/**
 * Converts the tallies `did TOOL HASH`, in which version 2 counted the calls that meet a `requires`, to
 * `History.outcomes`. The hash was absent where `same` is empty.
 */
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

/** Upgrades an unfinished run in place from version 2, which the first release stored. It needs all its events. */
export function upgrade(plan: Plan, run: Run, events: readonly RunEvent[]): void {
  const { snapshot } = run;
  moveRequirements(snapshot);
  rebuildLedger(plan, run, events);
  Object.assign(snapshot, { version: 3, size: 0, measuredTo: snapshot.seq });
}
