import { nextClock, nodePath, type Visit } from './context.ts';
import type { Call, ModelRequest, Pending, Snapshot } from './snapshot.ts';
import { countInSubgraphCalls } from './time-budgets.ts';
import { clearTimer, setTimer } from './timers.ts';

/**
 * Says which types of pending item suspend a run, which means that no process has to keep working on them. A run that
 * has only such items is `waiting`, and the time that they take is not charged to a specialist.
 */
const SUSPENDS: Record<Pending['type'], boolean> = {
  call: false,
  model: false,
  classify: false,
  backoff: false,
  question: true,
  receive: true,
  delay: true,
};

/** Whether a process is waiting for a reply to this item. A crash loses that reply. */
export const isInFlight = (pending: Pending): pending is Call | ModelRequest =>
  pending.type === 'call' ? pending.since !== undefined : pending.type === 'model' || pending.type === 'classify';

/** The status of a run that has not ended. `wakeAt` is when its next timer is due. */
export const openStatus = ({ busy, now }: Snapshot, wakeAt: number | null): 'running' | 'waiting' =>
  busy > 0 || wakeAt === now ? 'running' : 'waiting';

function count(at: Visit, { type }: Pending, change: 1 | -1): void {
  const suspends = SUSPENDS[type];
  if (!suspends) at.snapshot.busy += change;
  countInSubgraphCalls(at, suspends, change);
}

/** Returns the keys that tell an executor which pending item, node and scope an effect belongs to. */
export function address(at: Visit, id: string): { id: string; node: string; scope: string } {
  return { id, node: nodePath(at), scope: at.scope.id };
}

export function addPending<Item extends Pending>(at: Visit, pending: Item): Item {
  at.snapshot.pending[pending.id] = pending;
  at.scope.pending = pending.id;
  count(at, pending, 1);
  return pending;
}

export function removePending(at: Visit, pending: Pending): void {
  const { snapshot, scope } = at;
  delete snapshot.pending[pending.id];
  scope.pending = undefined;
  clearTimer(snapshot, 'pending', pending);
  count(at, pending, -1);
}

export function wakeAfter({ snapshot, scope }: Visit, pending: Pending, ms: number): void {
  setTimer(snapshot, 'pending', pending, scope.order, snapshot.now + ms);
}

/** Makes the scope wait for a model or a classifier, and gives the address of the effect that asks it. */
export function awaitReply(at: Visit, type: ModelRequest['type'], granted?: number): ReturnType<typeof address> {
  const request: ModelRequest = { type, id: `r${nextClock(at)}`, scope: at.scope.id };
  if (granted !== undefined) request.granted = granted;
  return address(at, addPending(at, request).id);
}

/** Lists what the scope is waiting for. That is at most one item, except for a specialist's parallel reads. */
export function pendingOf({ snapshot, scope }: Visit): Pending[] {
  const ids = new Set([...Object.keys(scope.agent?.running ?? {}), scope.pending ?? '']);
  return [...ids].flatMap((id) => snapshot.pending[id] ?? []);
}

/** Sets the time limit of the current node, or removes it if `ms` is undefined. */
export function limitTime({ snapshot, scope }: Visit, ms: number | undefined): void {
  if (ms === undefined) clearTimer(snapshot, 'limit', scope);
  else setTimer(snapshot, 'limit', scope, scope.order, snapshot.now + ms);
}
