import type { Problem, RunEvent } from '@interlock/shared';
import { type GraphPlan, known, type NodePlan, type Plan } from '../../plan/plan.ts';
import type { Effect } from './protocol.ts';
import type { Ending, Run, Scope, Snapshot } from './snapshot.ts';

/** The working state of one `step`: the run, and the events and effects that the step has produced so far. */
export interface StepContext extends Run {
  plan: Plan;
  events: RunEvent[];
  effects: Effect[];
}

/** A step's context, with one scope at its current node. Most functions of a run take one, as `at`. */
export interface Visit<Node extends NodePlan = NodePlan> extends StepContext {
  scope: Scope;
  /** The scope and all those around it, from the inside out. */
  lineage: Scope[];
  /** The scopes whose state and history this one sees: its lineage up to the run or the nearest subgraph visit. */
  visible: Scope[];
  graph: GraphPlan;
  node: Node;
}

/** Thrown to end the whole run from anywhere inside a step. `step` always catches it. */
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

export const isParallel = ({ kind }: Scope): boolean => kind === 'branch' || kind === 'item';

export function lineageOf(snapshot: Snapshot, scope: Scope): Scope[] {
  const lineage = [scope];
  for (let inner = scope; inner.parent !== undefined; ) {
    inner = scopeOf(snapshot, inner.parent);
    lineage.push(inner);
  }
  return lineage;
}

/** Whether a scope sees its parent's fields and history. An undo does, if its write was made in the parent's graph. */
const seesParent = (scope: Scope, depth: number, lineage: Scope[]): boolean =>
  isParallel(scope) || (scope.kind === 'undo' && scope.graph === lineage[depth + 1]?.graph);

export function visitOf({ plan, snapshot, secrets, quotas, events, effects }: StepContext, scope: Scope): Visit {
  const lineage = lineageOf(snapshot, scope);
  const isInRoot = scope.prefix === '';
  const visible = isInRoot
    ? lineage
    : lineage.slice(0, lineage.findIndex((outer, depth) => !seesParent(outer, depth, lineage)) + 1);
  const graph = isInRoot ? plan.root : known(plan.graphs, scope.graph);
  const node = known(graph.nodes, scope.node);
  return { plan, snapshot, secrets, quotas, events, effects, scope, lineage, visible, graph, node };
}

/** Moves the scope to another node, and returns the visit there. */
export function moveTo(
  { plan, snapshot, secrets, quotas, events, effects, scope, lineage, visible, graph }: Visit,
  id: string,
): Visit {
  scope.node = id;
  return {
    plan,
    snapshot,
    secrets,
    quotas,
    events,
    effects,
    scope,
    lineage,
    visible,
    graph,
    node: known(graph.nodes, id),
  };
}

export const parentOf = (at: Visit): Visit => visitOf(at, scopeOf(at.snapshot, at.scope.parent));

export const nodePath = ({ scope }: Visit): string => scope.prefix + scope.node;

export const nextSeq = ({ snapshot }: StepContext): number => ++snapshot.seq;

export const nextClock = ({ snapshot }: StepContext): number => ++snapshot.clock;

/** Returns the scope's name in events. The outermost scope has none, and an undo has that of its write. */
export const scopeName = ({ scope: { id, undoing } }: Visit): string | undefined =>
  (undoing ? undoing.writes[undoing.index]?.scope : id) || undefined;

type NodeEvent = Extract<RunEvent, { node: string }>;
type Without<Event, Keys extends string> = Event extends unknown ? Omit<Event, Keys> : never;

/** Emits an event at the current node. The frequent events do not use this, because a full literal is much faster. */
export function emit(at: Visit, event: Without<NodeEvent, 'seq' | 'at' | 'node' | 'scope'>): void {
  const stamp = { seq: nextSeq(at), at: at.snapshot.now, type: event.type, node: nodePath(at) };
  at.events.push({ ...stamp, ...event, scope: scopeName(at) });
}

export function problemAt(at: Visit, code: string, message: string): Problem {
  return { node: nodePath(at), code, message };
}

export function fail(at: Visit, message: string): never {
  throw new Halt({ status: 'failed', problem: problemAt(at, 'failed', message) });
}
