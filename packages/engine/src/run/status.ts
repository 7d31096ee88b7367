import type { FinalStatus } from '@interlock/shared';
import type { Scope } from './state/snapshot.ts';

interface Reached<Status> {
  status: Status;
  /** It was reached at an `end` that may follow an irreversible call. */
  afterEffects?: boolean;
}

/**
 * The status that a run or a subgraph visit reports. A caller takes `succeeded` to mean that all is confirmed, and any
 * other status but `unknown` to mean that nothing irreversible was done. Where that would be untrue, it is `unknown`.
 */
export function reportedStatus<Status extends FinalStatus>(
  { irreversible }: Scope,
  hasCallInDoubt: boolean,
  { status, afterEffects }: Reached<Status>,
): Status | 'unknown' {
  return hasCallInDoubt || (irreversible && status !== 'succeeded' && !afterEffects) ? 'unknown' : status;
}
