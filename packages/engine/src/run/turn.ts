import type { Problem, RunEvent } from '@interlock/shared';
import { type GraphPlan, known, type NodePlan, type Plan } from '../compile/plan.ts';
import type { Effect } from './protocol.ts';
import type { Ending, Run, Scope, Snapshot } from './snapshot.ts';

/** One call of `step`: the run, and what has come of the step so far. */
export interface Turn extends Run {
  plan: Plan;
  events: RunEvent[];
  effects: Effect[];
}

/** A scope at one of its nodes. */
export interface Visit<Node extends NodePlan = NodePlan> extends Turn {
  scope: Scope;
  graph: GraphPlan;
  node: Node;
}

/** Thrown to end the whole run from wherever it stands. It never leaves `step`. */
export class Halt {
  readonly ending: Ending;

  constructor(ending: Ending) {
    this.ending = ending;
  }
}

export function scopeOf(snapshot: Snapshot, id: string | undefined): Scope {
  const scope = id === undefined ? undefined : snapshot.scopes[id];
  if (!scope) throw new Error(`Run ${snapshot.id} has no scope "${id}".`);
  return scope;
}

export function visitOf({ plan, snapshot, secrets, events, effects }: Turn, scope: Scope): Visit {
  const graph = known(plan.graphs, scope.graph);
  return { plan, snapshot, secrets, events, effects, scope, graph, node: known(graph.nodes, scope.node) };
}

export const parentOf = (at: Visit): Visit => visitOf(at, scopeOf(at.snapshot, at.scope.parent));

/** A scope and all those around it, from the inside out. */
export function lineage({ snapshot, scope }: Pick<Visit, 'snapshot' | 'scope'>): Scope[] {
  const scopes = [scope];
  for (let inner = scope; inner.parent !== undefined; ) {
    inner = scopeOf(snapshot, inner.parent);
    scopes.push(inner);
  }
  return scopes;
}

export const isParallel = ({ kind }: Scope): boolean => kind === 'branch' || kind === 'item';

/** The scopes whose state and history a scope sees: its lineage up to the run or the nearest subgraph visit. */
export function visibleScopes(at: Pick<Visit, 'snapshot' | 'scope'>): Scope[] {
  const scopes = lineage(at);
  return scopes.slice(0, scopes.findIndex((scope) => !isParallel(scope)) + 1);
}

export const nodePath = ({ scope }: Visit): string => scope.prefix + scope.node;

export const nextClock = ({ snapshot }: Turn): number => ++snapshot.clock;

type Without<Event, Keys extends string> = Event extends unknown ? Omit<Event, Keys> : never;

export function emitForRun({ snapshot, events }: Turn, event: Without<RunEvent, 'seq' | 'at'>): void {
  const stamped: Record<string, unknown> = { seq: ++snapshot.seq, at: snapshot.now };
  // An event is the same whether or not it has been through JSON.
  for (const [key, value] of Object.entries(event)) if (value !== undefined) stamped[key] = value;
  events.push(stamped as RunEvent);
}

export function emit(
  at: Visit,
  event: Without<Extract<RunEvent, { node: string }>, 'seq' | 'at' | 'node' | 'scope'>,
): void {
  emitForRun(at, { ...event, node: nodePath(at), scope: at.scope.id || undefined });
}

export function problemAt(at: Visit, code: string, message: string): Problem {
  return { node: nodePath(at), code, message };
}

export function fail(at: Visit, message: string): never {
  throw new Halt({ status: 'failed', problem: problemAt(at, 'failed', message) });
}
