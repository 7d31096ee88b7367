import type { RunEvent } from '@interlock/shared';
import { describeNode } from '../naming/names.ts';
import type { GraphPlan, NodePlan, Plan } from '../plan/plan.ts';
import type { StepContext, Visit } from '../run/state/context.ts';

/** The working state of one move. `plan` is the new version's, and `events` are those that the move adds. */
export interface MoveContext extends StepContext {
  old: Plan;
  /** All of the run's earlier events. */
  past: readonly RunEvent[];
  /** Why the run cannot move, as sentences. */
  obstacles: Set<string>;
  /** What the move does to the run, as sentences. */
  changes: Set<string>;
}

/** One scope, where it stands in the old version and in the new. */
export interface Place {
  before: Visit;
  after: Visit;
}

export const titleOf = ({ graph }: GraphPlan, { id }: Pick<NodePlan, 'id'>): string => describeNode(graph, id);

/** Lists the nodes that can be reached from `first` by `neighbours`, with `first` among them. */
export function closureOf(first: Iterable<string>, neighbours: (id: string) => Iterable<string>): Set<string> {
  const found = new Set(first);
  for (const id of found) for (const next of neighbours(id)) found.add(next);
  return found;
}

/** Lists the nodes from which one of `targets` can be reached, with the targets among them. */
export function leadingTo({ nodes }: GraphPlan, targets: Iterable<string>): Set<string> {
  const sources = new Map<string, string[]>();
  for (const { id, next } of nodes.values())
    for (const to of next.values()) if (!sources.get(to)?.push(id)) sources.set(to, [id]);
  return closureOf(targets, (id) => sources.get(id) ?? []);
}

/** Evaluates something as the run would have at an earlier time. */
export function asOf<Result>({ snapshot }: StepContext, time: number, work: () => Result): Result {
  const { now } = snapshot;
  snapshot.now = time;
  try {
    return work();
  } finally {
    snapshot.now = now;
  }
}
