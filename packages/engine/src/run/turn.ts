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

export const isParallel = ({ kind }: Scope): boolean => kind === 'branch' || kind === 'item';

const outerScope = (snapshot: Snapshot, { parent }: Scope): Scope | undefined =>
  parent === undefined ? undefined : scopeOf(snapshot, parent);

/** A scope and all those around it, from the inside out. */
export function lineage({ snapshot, scope }: Pick<Visit, 'snapshot' | 'scope'>): Scope[] {
  const scopes = [scope];
  for (let outer = outerScope(snapshot, scope); outer; outer = outerScope(snapshot, outer)) scopes.push(outer);
  return scopes;
}

/** The scopes whose state and history a scope sees: its lineage up to the run or the nearest subgraph visit. */
export function visibleScopes({ snapshot, scope }: Pick<Visit, 'snapshot' | 'scope'>): Scope[] {
  const scopes = [scope];
  for (let inner = scope; isParallel(inner); ) {
    inner = scopeOf(snapshot, inner.parent);
    scopes.push(inner);
  }
  return scopes;
}

export const nodePath = ({ scope }: Visit): string => scope.prefix + scope.node;

export const nextSeq = ({ snapshot }: Turn): number => ++snapshot.seq;

export const nextClock = ({ snapshot }: Turn): number => ++snapshot.clock;

type Without<Event, Keys extends string> = Event extends unknown ? Omit<Event, Keys> : never;

/** Leaves out what is undefined, so that an event is the same whether or not it has been through JSON. */
function withDefined(stamp: Record<string, unknown>, event: Record<string, unknown>): Record<string, unknown> {
  for (const key in event) if (event[key] !== undefined) stamp[key] = event[key];
  return stamp;
}

export function emitForRun({ snapshot, events }: Turn, event: Without<RunEvent, 'seq' | 'at'>): void {
  events.push(withDefined({ seq: ++snapshot.seq, at: snapshot.now }, event) as RunEvent);
}

type NodeEvent = Extract<RunEvent, { node: string }>;

/** Takes an event that is whole but for its scope. Those of every step are written out so, which is far cheaper. */
export function record({ scope, events }: Visit, event: NodeEvent): void {
  if (scope.id) event.scope = scope.id;
  events.push(event);
}

export function emit(at: Visit, event: Without<NodeEvent, 'seq' | 'at' | 'node' | 'scope'>): void {
  record(
    at,
    withDefined({ seq: nextSeq(at), at: at.snapshot.now, type: event.type, node: nodePath(at) }, event) as NodeEvent,
  );
}

export function problemAt(at: Visit, code: string, message: string): Problem {
  return { node: nodePath(at), code, message };
}

export function fail(at: Visit, message: string): never {
  throw new Halt({ status: 'failed', problem: problemAt(at, 'failed', message) });
}
