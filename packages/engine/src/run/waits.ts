import type { Wait } from '@interlock/shared';
import { toHostTime } from './state/clock.ts';
import { scopeOf } from './state/context.ts';
import type { Pending, Snapshot } from './state/snapshot.ts';

function waitOf(snapshot: Snapshot, pending: Pending): Wait[] {
  if (pending.type !== 'question' && pending.type !== 'delay' && pending.type !== 'receive') return [];
  const scope = scopeOf(snapshot, pending.scope);
  const node = scope.prefix + scope.node;
  if (pending.type === 'delay') return [{ type: 'delay', node, until: toHostTime(snapshot, pending.until) }];
  if (pending.type === 'receive') {
    const { event, key, deadline } = pending;
    return [{ type: 'event', node, event, key, deadline: toHostTime(snapshot, deadline) }];
  }
  const { question, role, deadline } = pending.interrupt;
  const until = deadline === undefined ? undefined : { deadline: toHostTime(snapshot, deadline) };
  return [{ type: 'question', node, question, ...(role !== undefined && { role }), ...until }];
}

/** Lists the questions, delays and events that a run waits for, oldest first. */
export const waitsOf = (snapshot: Snapshot): Wait[] =>
  Object.values(snapshot.pending).flatMap((pending) => waitOf(snapshot, pending));
