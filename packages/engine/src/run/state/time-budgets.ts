import { scopeOf, type Visit } from './context.ts';
import type { Scope, Snapshot, TimeBudget } from './snapshot.ts';
import { clearTimer, setTimer } from './timers.ts';

/** A time budget, together with the timer that fires when it runs out. */
interface TimedBudget {
  budget: TimeBudget;
  timer: { type: 'limit' | 'budget'; owner: Scope; order: number[] };
}

export const specialistTime = (owner: Scope, budget: TimeBudget): TimedBudget => ({
  budget,
  timer: { type: 'limit', owner, order: owner.order },
});

export function resumeTimeBudget(snapshot: Snapshot, { budget, timer }: TimedBudget): void {
  if (budget.msLeft === undefined) return;
  budget.deadline = snapshot.now + budget.msLeft;
  delete budget.msLeft;
  setTimer(snapshot, timer.type, timer.owner, timer.order, budget.deadline);
}

/** Pauses a time budget, so that the time a person takes to answer is not charged to a specialist. */
export function pauseTimeBudget(snapshot: Snapshot, { budget, timer }: TimedBudget): void {
  if (budget.deadline === undefined) return;
  budget.msLeft = budget.deadline - snapshot.now;
  delete budget.deadline;
  clearTimer(snapshot, timer.type, timer.owner);
}

/**
 * Counts a pending item in each subgraph call around the scope. While a subgraph call has only items that suspend the
 * run, its time budget and that of its specialist are paused.
 */
export function countInSubgraphCalls(at: Visit, suspends: boolean, change: 1 | -1): void {
  const { snapshot } = at;
  for (const scope of at.lineage) {
    const { errand } = scope;
    if (!errand || scope.dropped || snapshot.ending) continue;
    errand[suspends ? 'asking' : 'busy'] += change;
    const caller = scopeOf(snapshot, scope.parent);
    const set = errand.asking > 0 && errand.busy === 0 ? pauseTimeBudget : resumeTimeBudget;
    if (caller.agent) set(snapshot, specialistTime(caller, caller.agent));
    set(snapshot, { budget: errand, timer: { type: 'budget', owner: scope, order: caller.order } });
  }
}
