import { describeNode, describePort, type GraphPlan, known, type NodePlan, type Plan } from '@interlock/engine';

/** Finds the node at a path such as `outer/inner`, and its graph. */
export function locate(plan: Plan, path: string): { graph: GraphPlan; node?: NodePlan } {
  let graphs = [plan.root];
  let found: ReturnType<typeof locate> = { graph: plan.root };
  for (const id of path.split('/')) {
    const graph = graphs.find(({ nodes }) => nodes.has(id)) ?? found.graph;
    found = { graph, node: graph.nodes.get(id) };
    graphs = found.node?.uses.graphs.map((key) => known(plan.graphs, key)) ?? [];
  }
  return found;
}

export const titleOf = ({ graph }: GraphPlan, id: string): string => describeNode(graph, id);

export function titleAt(plan: Plan, path: string): string {
  const { graph, node } = locate(plan, path);
  return titleOf(graph, node?.id ?? path);
}

export const portAt = (plan: Plan, path: string, port: string): string =>
  describePort(locate(plan, path).node?.source, port);
