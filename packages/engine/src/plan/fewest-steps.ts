import { memoized } from '../values/memoized.ts';
import { type GraphPlan, known, type NodePlan, type Plan } from './plan.ts';

/** Lists the nodes that follow a node, each with the fewest steps taken inside branches or a subgraph on the way. */
function exitsOf(plan: Plan, graph: GraphPlan, node: NodePlan): [to: string, steps: number][] {
  const { definition, forks, join, next, uses } = node;
  if (join !== undefined) {
    // Only a fanout that succeeds is sure to take steps: a list may be empty, and a branch may be lost at once.
    const inBranches = forks?.into === 'branch' ? fewestStepsInBranches(node, graph, plan) : 0;
    return [...known(graph.nodes, join).next].map(([port, to]) => [to, 1 + (port === 'ok' ? inBranches : 0)]);
  }
  const [key] = definition.calls === 'subgraph' ? uses.graphs : [];
  const inner = key === undefined ? undefined : known(plan.graphs, key);
  return [...next].map(([port, to]) => [to, inner && port === 'succeeded' ? toSucceed(inner, plan) : 0]);
}

/** Counts the fewest nodes that are entered from `from` up to a node that `isGoal`, by Dijkstra's algorithm. */
function fewestSteps(plan: Plan, graph: GraphPlan, from: string, isGoal: (node: NodePlan) => boolean): number {
  const reached = new Map([[from, 0]]);
  const done = new Set<string>();
  while (reached.size > 0) {
    const [id, steps] = [...reached].reduce((best, other) => (other[1] < best[1] ? other : best));
    const node = known(graph.nodes, id);
    if (isGoal(node)) return steps;
    reached.delete(id);
    done.add(id);
    for (const [to, inside] of exitsOf(plan, graph, node)) {
      if (!done.has(to)) reached.set(to, Math.min(reached.get(to) ?? Infinity, steps + 1 + inside));
    }
  }
  return 0;
}

const isSuccess = ({ source }: NodePlan): boolean => source.kind === 'end' && source.outcome === 'succeeded';

const toSucceed = memoized(
  (graph: GraphPlan, plan: Plan): number => 1 + fewestSteps(plan, graph, graph.start, isSuccess),
);

/** The fewest steps in which all the branches of a fanout, or one item of a foreach, can get to the join. */
export const fewestStepsInBranches = memoized((fork: NodePlan, graph: GraphPlan, plan: Plan): number =>
  [...fork.next.values()].reduce((sum, to) => sum + fewestSteps(plan, graph, to, ({ id }) => id === fork.join), 0),
);
