import type { Plan } from '../../plan/plan.ts';
import { scopeOf, visitOf } from '../state/context.ts';
import type { CallEffect } from '../state/protocol.ts';
import { callIdOf } from '../state/secrets.ts';
import type { Run, Snapshot } from '../state/snapshot.ts';
import { clearTimer, nextTimer } from '../state/timers.ts';
import { attemptId, belongsToEnding, toolOf } from './calls.ts';

/**
 * For a driver that makes real calls: the engine stops timing this one, and the driver replies `timeout` once it has
 * really been under way for its `timeoutMs`. Gives the run's `wakeAt` without it.
 */
export function takeOverTimeout(snapshot: Snapshot, attempt: CallEffect): number | null {
  const call = snapshot.pending[callIdOf(attempt.id)];
  if (call) clearTimer(snapshot, 'pending', call);
  return nextTimer(snapshot)?.at ?? null;
}

/**
 * For a driver that has to hold an attempt back. The engine stops timing it, and until the input `sent` knows that it
 * has had no effect. Gives the run's `wakeAt` without it.
 */
export function markQueued(snapshot: Snapshot, attempt: CallEffect): number | null {
  const call = snapshot.pending[callIdOf(attempt.id)];
  if (call?.type === 'call') call.queued = true;
  return takeOverTimeout(snapshot, attempt);
}

// The rest is for a driver whose workers keep their own record of what has been sent, and so never give the input `sent`.

/** The attempts that must not be sent if they still wait: those that the engine would withdraw, had they been marked as queued. */
export function unwantedAttempts(snapshot: Snapshot): string[] {
  return Object.values(snapshot.pending).flatMap((call) => {
    if (call.type !== 'call' || call.since === undefined || belongsToEnding(call)) return [];
    const isDropped = scopeOf(snapshot, call.scope).dropped !== undefined && !call.uncertain;
    return snapshot.ending || isDropped ? attemptId(call) : [];
  });
}

/** For an attempt of a write that may have happened already: when the backend may have forgotten its key. */
export function sendingDeadline(plan: Plan, { snapshot, secrets }: Run, attempt: CallEffect): number | undefined {
  const call = snapshot.pending[callIdOf(attempt.id)];
  if (call?.type !== 'call' || !call.uncertain || call.verifying) return undefined;
  const at = visitOf({ plan, snapshot, secrets, events: [], effects: [] }, scopeOf(snapshot, call.scope));
  return call.firstAttemptAt + toolOf(at, call).tool.idempotentForMs;
}
