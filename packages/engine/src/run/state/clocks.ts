import { scopeOf, type Visit } from './context.ts';
import type { Clock, Scope, Snapshot } from './snapshot.ts';
import { clearTimer, setTimer } from './timers.ts';

/** A budget of time with the timer that ends it. */
interface Timed {
  clock: Clock;
  timer: { type: 'limit' | 'budget'; owner: Scope; order: number[] };
}

export const specialistTime = (owner: Scope, clock: Clock): Timed => ({
  clock,
  timer: { type: 'limit', owner, order: owner.order },
});

export function resumeClock(snapshot: Snapshot, { clock, timer }: Timed): void {
  if (clock.msLeft === undefined) return;
  clock.deadline = snapshot.now + clock.msLeft;
  delete clock.msLeft;
  setTimer(snapshot, timer.type, timer.owner, timer.order, clock.deadline);
}

/** The time that a person takes is not a specialist's to spend. */
export function pauseClock(snapshot: Snapshot, { clock, timer }: Timed): void {
  if (clock.deadline === undefined) return;
  clock.msLeft = clock.deadline - snapshot.now;
  delete clock.deadline;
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
    const set = errand.asking > 0 && errand.busy === 0 ? pauseClock : resumeClock;
    if (caller.agent) set(snapshot, specialistTime(caller, caller.agent));
    set(snapshot, { clock: errand, timer: { type: 'budget', owner: scope, order: caller.order } });
  }
}
