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
