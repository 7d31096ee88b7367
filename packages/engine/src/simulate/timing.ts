import type { Reply, RunEvent } from '@interlock/shared';
import { callIdOf } from '../run/state/secrets.ts';
import type { Snapshot } from '../run/state/snapshot.ts';
import { NEVER_MS, type Recording } from './recorded.ts';
import type { ReplyRequest } from './script.ts';

/** When the run stops waiting for an effect's reply, if it ever does. */
function ownDeadline(snapshot: Snapshot, id: string): number | undefined {
  const pending = snapshot.pending[callIdOf(id)];
  if (pending?.type === 'question') return pending.interrupt.deadline;
  return snapshot.timers.heap.find(({ clock }) => clock === pending?.timer)?.at;
}

/** When a visit was left, counted from the run's start, if the reply to this effect is what it waited for last. */
export function leftAfter({ own, all }: Recording, { effect }: ReplyRequest): number | undefined {
  const left = own.find(({ type }) => type === 'node.left');
  if (!left || own.some(({ type }) => type === 'scope.ended')) return undefined;
  const attempt = own.find((event) => event.type === 'call.ended')?.attempts.at(-1);
  return effect.type === 'call' && attempt?.verify !== effect.verify ? undefined : left.at - (all[0]?.at ?? 0);
}

/**
 * Gives a recorded reply the outage that makes its node end at `leftAt`, as it did. That also stands for time in a
 * queue, and for a reply that came in time but was taken after its timeout.
 */
export function withOutage(reply: Reply, { effect, snapshot }: ReplyRequest, leftAt: number | undefined): Reply {
  if (leftAt === undefined || reply.afterMs === NEVER_MS) return reply;
  const limitMs = (ownDeadline(snapshot, effect.id) ?? Infinity) - snapshot.now;
  const isSilent = effect.type === 'delay' || reply.port === (effect.type === 'call' ? 'unknown' : 'expired');
  const waitMs = isSilent ? limitMs : Math.min(reply.afterMs ?? 0, limitMs);
  const downMs = leftAt - snapshot.now - waitMs;
  return downMs > 0 ? { ...reply, afterMs: (!isSilent && waitMs) || undefined, downMs } : reply;
}

/** When a cancelled run was cancelled, counted from its start, if what it then gave up or undid shows that. */
export function cancelledAfter(events: readonly RunEvent[]): number | undefined {
  const last = events.at(-1);
  if (last?.type !== 'run.ended' || (last.cause ?? last.status) !== 'cancelled') return undefined;
  const since = events.slice(events.findLastIndex(({ type }) => type === 'node.entered'));
  const sign = since.find((event, index) => {
    if (event.type === 'interrupt.closed' || event.type === 'receive.closed') return event.port === undefined;
    return event.type === 'call.started' ? event.undoes : since[index - 1]?.type === 'delay.started';
  });
  return sign && sign.at - (events[0]?.at ?? 0);
}
