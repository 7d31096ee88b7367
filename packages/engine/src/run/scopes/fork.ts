import type { Json } from '@interlock/shared';
import { nextSeq, nodePath, scopeName, type Visit, visitOf } from '../state/context.ts';
import { limitTime } from '../state/pending.ts';
import { createScope, type Fork, type Scope } from '../state/snapshot.ts';
import { setTimer } from '../state/timers.ts';

/**
 * Sets a timer for the next branch, if there is room. Starting by timer lets each branch run until it waits before the
 * next one starts.
 */
export function scheduleNextBranch({ snapshot, scope, node }: Visit, fork: Fork): void {
  const room = node.forks?.maxConcurrent ?? Infinity;
  const isDue = fork.children.length < fork.work.length ? fork.running < room : fork.work.length === 0;
  if (isDue) setTimer(snapshot, 'start', scope, [...scope.order, fork.children.length], snapshot.now);
}

/** Makes the scope wait for parallel work. `work` holds the ports of a fanout, or the items of a foreach. */
export function openFork(at: Visit, work: Json[], timeoutMs: number | undefined): undefined {
  at.scope.fork = { work, children: [], running: 0 };
  at.scope.cover = undefined;
  limitTime(at, timeoutMs);
  scheduleNextBranch(at, at.scope.fork);
  return undefined;
}

/** Creates a child of the current scope. Unless `place` is given, the child starts at the same node. */
export function innerScope(
  { snapshot, scope }: Visit,
  name: string,
  kind: Scope['kind'],
  order: number[],
  place: Pick<Scope, 'graph' | 'prefix' | 'node'> = scope,
): Scope {
  const inner = createScope(scope.id === '' ? name : `${scope.id}/${name}`, kind, scope.id, order, place);
  snapshot.scopes[inner.id] = inner;
  return inner;
}

/**
 * Creates the scope of the next branch or item, at the fork's node. The scope's id is the same in every round of a
 * loop, so a call that ended `unknown` keeps its key when it is tried again.
 */
export function openBranch(at: Visit, fork: Fork): Visit {
  const index = fork.children.length;
  const kind = at.node.forks?.into ?? 'branch';
  const name = kind === 'item' ? `${at.node.id}[${index}]` : `${at.node.id}.${fork.work[index]}`;
  const branch = visitOf(at, innerScope(at, name, kind, [...at.scope.order, index]));
  fork.children.push(branch.scope.id);
  fork.running++;
  scheduleNextBranch(at, fork);
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'scope.started',
    node: nodePath(at),
    kind,
    parent: scopeName(at),
    scope: branch.scope.id,
  });
  return branch;
}

/** Returns how many branches of the scope's fork can still run at the same time. It is 1 for a scope without a fork. */
export function widthOf(at: Visit, scope: Scope): number {
  if (!scope.fork) return 1;
  const { work, children, running } = scope.fork;
  const { node } = visitOf(at, scope);
  const room = node.forks?.maxConcurrent ?? Infinity;
  return Math.max(1, Math.min(room, running + work.length - children.length));
}
