import type { Actor } from '@interlock/shared';
import { emit, type StepContext, scopeOf, visitOf } from './state/context.ts';
import type { Rejection } from './state/protocol.ts';
import type { Delay, Snapshot } from './state/snapshot.ts';

/** Lists the delays that a run is in, the first to end first. */
const openDelays = ({ pending }: Snapshot): Delay[] =>
  Object.values(pending)
    .filter((item) => item.type === 'delay')
    .sort((a, b) => a.until - b.until);

/**
 * Moves the run's clock to the end of a delay, by default the first to end. Every timer up to then is due afterwards,
 * so all of the run, and `since()`, sees that the time has passed.
 */
export function skipDelay(context: StepContext, id: string | undefined, by: Actor | undefined): Rejection | undefined {
  const { snapshot } = context;
  const delay = openDelays(snapshot).find((open) => id === undefined || open.id === id);
  if (!delay) {
    const what = id === undefined ? 'a delay' : `the delay ${JSON.stringify(id)}`;
    return { code: 'not-open', message: `The run is not waiting in ${what}.` };
  }
  const ms = delay.until - snapshot.now;
  emit(visitOf(context, scopeOf(snapshot, delay.scope)), { type: 'delay.skipped', id: delay.id, ms, by });
  snapshot.aheadMs = (snapshot.aheadMs ?? 0) + ms;
  snapshot.now = delay.until;
  return undefined;
}
