import { scopeOf, type Visit } from './context.ts';
import type { Scope, Snapshot, TimeBudget } from './snapshot.ts';
import { clearTimer, setTimer } from './timers.ts';

/** A budget of time with the timer that ends it. */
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

/** The time that a person takes is not a specialist's to spend. */
export function pauseTimeBudget(snapshot: Snapshot, { budget, timer }: TimedBudget): void {
  if (budget.deadline === undefined) return;
  budget.msLeft = budget.deadline - snapshot.now;
  delete budget.deadline;
  clearTimer(snapshot, timer.type, timer.owner);
}

/** While an errand waits for nothing but people, its clock and its specialist's stand still. */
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
