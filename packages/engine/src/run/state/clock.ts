// A run has a clock of its own, which never goes back. Its snapshot and its events are on that clock. An input's `now`
// and `arrivedAt`, and a step's `wakeAt`, are on the clock of the host, which may be behind it.
import type { Snapshot } from './snapshot.ts';
import { nextTimer } from './timers.ts';

type Clock = Pick<Snapshot, 'aheadMs'>;

export const toRunTime = ({ aheadMs = 0 }: Clock, hostTime: number): number => hostTime + aheadMs;

export const toHostTime = ({ aheadMs = 0 }: Clock, runTime: number): number => runTime - aheadMs;

/** What `now()` gives, in milliseconds since 1970. */
export const calendarTime = ({ now, epoch = 0 }: Snapshot): number => now + epoch;

/** When the run's next timer is due, on the host's clock. */
export function wakeAtOf(snapshot: Snapshot): number | null {
  const timer = nextTimer(snapshot);
  return timer ? toHostTime(snapshot, timer.at) : null;
}

/**
 * Lets a run's clock go on after its host's clock has been set back by `ms`. It would otherwise stand still, and so
 * would every timeout, until the host's clock had caught up.
 */
export function allowForSetBack(snapshot: Snapshot, ms: number): void {
  snapshot.aheadMs = (snapshot.aheadMs ?? 0) + ms;
}
