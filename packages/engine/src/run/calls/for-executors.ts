import type { Plan } from '../../plan/plan.ts';
import { toHostTime, wakeAtOf } from '../state/clock.ts';
import { scopeOf, visitOf } from '../state/context.ts';
import type { CallEffect } from '../state/protocol.ts';
import { callIdOf } from '../state/secrets.ts';
import type { Run, Snapshot } from '../state/snapshot.ts';
import { clearTimer, setTimer } from '../state/timers.ts';
import { attemptId, belongsToEnding, toolOf } from './calls.ts';
import { isTooLate } from './lateness.ts';

/**
 * Lets an executor time an attempt in place of the engine. The executor then replies `timeout` once the attempt has
 * really been under way for its `timeoutMs`. Returns the run's new `wakeAt`.
 */
export function takeOverTimeout(snapshot: Snapshot, attempt: CallEffect): number | null {
  const call = snapshot.pending[callIdOf(attempt.id)];
  // The engine still has to stop waiting for an attempt that is not sent in time.
  if (call?.type === 'call' && call.tooLateAt) {
    call.watchesSending = true;
    setTimer(snapshot, 'pending', call, scopeOf(snapshot, call.scope).order, call.tooLateAt);
  } else if (call) clearTimer(snapshot, 'pending', call);
  return wakeAtOf(snapshot);
}

/**
 * Tells the engine that an attempt waits in an executor's queue. The engine stops timing it, and treats it as having
 * had no effect until the input `sent`. Returns the run's new `wakeAt`.
 */
export function markQueued(snapshot: Snapshot, attempt: CallEffect): number | null {
  const call = snapshot.pending[callIdOf(attempt.id)];
  if (call?.type === 'call') call.queued = true;
  return takeOverTimeout(snapshot, attempt);
}

/**
 * Lists the attempts that must be withdrawn if they are still unsent, because their run or scope is being stopped, or
 * it is too late to send them. The engine cannot do that for an attempt that is not marked as queued, and the queued executor marks none.
 */
export function unwantedAttempts(snapshot: Snapshot): string[] {
  return Object.values(snapshot.pending).flatMap((call) => {
    if (call.type !== 'call' || call.since === undefined || belongsToEnding(call)) return [];
    const isDropped = scopeOf(snapshot, call.scope).dropped !== undefined && !call.uncertain;
    return snapshot.ending || isDropped || isTooLate(snapshot, call) ? attemptId(call) : [];
  });
}

/**
 * For a retry of a write that may have happened, returns when the backend may forget its key. The queued executor's
 * workers check this themselves, because they never give the input `sent`.
 */
export function sendingDeadline(plan: Plan, { snapshot, secrets }: Run, attempt: CallEffect): number | undefined {
  const call = snapshot.pending[callIdOf(attempt.id)];
  if (call?.type !== 'call' || !call.uncertain || call.verifying) return undefined;
  const at = visitOf({ plan, snapshot, secrets, events: [], effects: [] }, scopeOf(snapshot, call.scope));
  return toHostTime(snapshot, call.firstAttemptAt + toolOf(at, call).tool.idempotentForMs);
}
