import { countPending } from './clocks.ts';
import { nextClock, nodePath, type Visit } from './context.ts';
import type { Pending, Request } from './snapshot.ts';
import { clearTimer, setTimer } from './timers.ts';

/** The part of a pending thing, and of its effect, that says whose it is. */
export function address(at: Visit, id: string): { id: string; node: string; scope: string } {
  return { id, node: nodePath(at), scope: at.scope.id };
}

export function hold<Held extends Pending>(at: Visit, pending: Held): Held {
  at.snapshot.pending[pending.id] = pending;
  at.scope.pending = pending.id;
  if (pending.type !== 'question') at.snapshot.busy++;
  countPending(at, pending, 1);
  return pending;
}

export function release(at: Visit, pending: Pending): void {
  const { snapshot, scope } = at;
  delete snapshot.pending[pending.id];
  scope.pending = undefined;
  if (pending.type !== 'question') snapshot.busy--;
  clearTimer(snapshot, 'pending', pending);
  countPending(at, pending, -1);
}

export function wakeAfter({ snapshot, scope }: Visit, pending: Pending, ms: number): void {
  setTimer(snapshot, 'pending', pending, scope.order, snapshot.now + ms);
}

/** Makes the scope wait for a model or a classifier, and gives the address of the effect that asks it. */
export function awaitReply(at: Visit, type: Request['type'], granted?: number): ReturnType<typeof address> {
  const request: Request = { type, id: `r${nextClock(at)}`, scope: at.scope.id };
  if (granted !== undefined) request.granted = granted;
  return address(at, hold(at, request).id);
}

/** One thing at most, except for a specialist's reads. */
export function pendingOf({ snapshot, scope }: Visit): Pending[] {
  const ids = new Set([...Object.keys(scope.agent?.running ?? {}), scope.pending ?? '']);
  return [...ids].flatMap((id) => snapshot.pending[id] ?? []);
}

/** Gives the node a time limit, or takes it away. */
export function limitTime({ snapshot, scope }: Visit, ms: number | undefined): void {
  if (ms === undefined) clearTimer(snapshot, 'limit', scope);
  else setTimer(snapshot, 'limit', scope, scope.order, snapshot.now + ms);
}
