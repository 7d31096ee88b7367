import type { CallEffect } from './protocol.ts';
import { callIdOf } from './secrets.ts';
import type { Snapshot } from './snapshot.ts';
import { clearTimer, nextTimer } from './timers.ts';

/**
 * For a driver whose attempts wait in a queue: the engine stops timing this one, and the driver replies `timeout` once it has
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
