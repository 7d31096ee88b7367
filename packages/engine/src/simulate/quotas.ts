import { quoted, type RunEvent, type Scenario, spaced } from '@interlock/shared';
import type { Plan } from '../plan/plan.ts';
import { RollingCounts } from '../run/quotas/rolling-counts.ts';
import type { SharedQuotas } from '../run/state/quotas.ts';
import type { Snapshot } from '../run/state/snapshot.ts';
import { minus, plus } from '../values/decimal.ts';
import { ScriptError } from './script.ts';

/**
 * The counts that a simulated run meets. Other runs have taken `used` of each count of a quota, for as long as the
 * simulation lasts. The run's own reservations leave the window as its clock moves on.
 */
export function simulatedQuotas(plan: Plan, snapshot: Snapshot, used: Scenario['used'] = {}): SharedQuotas {
  const taken = new Map(Object.entries(used));
  for (const name of taken.keys()) {
    if (!plan.quotas.has(name))
      throw new ScriptError(`The scenario says what is used of ${quoted(spaced(name))}, but there is no such quota.`);
  }
  const own = new RollingCounts(() => snapshot.now);
  return {
    totalOf: (share) => plus(own.totalOf(share), `${taken.get(share.quota) ?? 0}`),
    apply: (change) => own.apply(change),
  };
}

/** Works out what other runs had taken of each quota when it first refused a run's call. */
export function usedIn(plan: Plan, events: readonly RunEvent[]): Scenario['used'] {
  const own = new Map<string, string>();
  const used = new Map<string, number>();
  for (const event of events) {
    if (event.type === 'quota.reserved' || event.type === 'quota.released') {
      const change = event.type === 'quota.reserved' ? plus : minus;
      own.set(event.quota, change(own.get(event.quota) ?? '0', `${event.amount}`));
    } else if (event.type === 'quota.refused' && event.used !== undefined && !used.has(event.quota)) {
      const others = Number(minus(`${event.used}`, own.get(event.quota) ?? '0'));
      if (others > 0 && plan.quotas.get(event.quota)?.windowMs !== undefined) used.set(event.quota, others);
    }
  }
  return used.size > 0 ? Object.fromEntries(used) : undefined;
}
