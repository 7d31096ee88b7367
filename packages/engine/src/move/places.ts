// Checks that each scope of a run stands somewhere that the new version has too.
import { describeTool } from '../naming/names.ts';
import { type GraphPlan, known, type NodePlan } from '../plan/plan.ts';
import { isParallel, type Visit, visitOf } from '../run/state/context.ts';
import { canonicalJson } from '../values/hash.ts';
import { leadingTo, type MoveContext, type Place, titleOf } from './context.ts';
import { meaningOfNode, shapeOfFork } from './meaning.ts';

/** What a specialist's calls are checked against. The one that awaits an approval has been checked already. */
function guardsOf({ graph, node }: Visit): string {
  const tools = node.uses.calls.map(({ tool }) => known(graph.tools, tool));
  return canonicalJson(
    tools.map(({ tool, rules }) => [tool.requires, rules.map(({ source }) => ({ ...source, description: undefined }))]),
  );
}

function whyUnfit({ before, after }: Place): string | undefined {
  const { scope } = after;
  const title = titleOf(before.graph, before.node);
  if (!isParallel(scope) && scope.steps >= after.graph.graph.limits.maxSteps)
    return `The run has taken ${scope.steps} steps, and the new version allows no more.`;
  if (scope.fork && shapeOfFork(before.graph, before.node) !== shapeOfFork(after.graph, after.node))
    return `The run is in the branches of ${title}, whose shape has changed.`;
  if (scope.agent) {
    const [was, is] = [before, after].map((at) => meaningOfNode(at.plan, at.graph, at.node) + guardsOf(at));
    return was === is
      ? undefined
      : `The run is in the middle of ${title}, which has changed, or whose tools or rules have.`;
  }
  const callOf = ({ node: { source } }: Visit): string =>
    canonicalJson({ ...source, label: undefined, save: undefined });
  if (scope.child !== undefined && callOf(before) !== callOf(after))
    return `The run is inside ${title}, which now has another subgraph, input or budget.`;
  if (before.node.branch?.fork.id !== after.node.branch?.fork.id)
    return `${title} has moved into or out of a parallel branch.`;
  return undefined;
}

/** Finds each scope in the new version, outermost first. A scope that has no place there is an obstacle. */
export function placesOf(context: MoveContext): Place[] {
  const { plan, old, snapshot, obstacles } = context;
  const places: Place[] = [];
  for (const scope of Object.values(snapshot.scopes)) {
    const before = visitOf({ ...context, plan: old }, scope);
    const graph = plan.graphs.get(scope.graph);
    const kind = graph?.nodes.get(scope.node)?.source.kind;
    const title = titleOf(before.graph, before.node);
    if (!graph) obstacles.add(`The run is in the subgraph “${scope.graph}”, which is gone.`);
    else if (kind === undefined) obstacles.add(`The run is at ${title}, which is gone.`);
    else if (kind !== before.node.source.kind)
      obstacles.add(`The run is at ${title}, which is now of the kind ${kind}.`);
    else {
      const place = { before, after: visitOf(context, scope) };
      const obstacle = whyUnfit(place);
      if (obstacle) obstacles.add(obstacle);
      places.push(place);
    }
  }
  return places;
}

function nodesBehind({ graph, node }: Visit): Set<string> {
  return new Set([...leadingTo(graph, [node.id])].filter((id) => known(graph.nodes, id).flowIndex < node.flowIndex));
}

/** Says why it matters that a run has not been to a node, if anything counts on its having been there. */
function relianceOn(graph: GraphPlan, { id, uses }: NodePlan): string | undefined {
  if (graph.watchedNodes.has(id) || graph.timedNodes.has(id)) return 'A rule, a condition or an approval relies on it.';
  if (uses.graphs.length > 0) return 'It runs a subgraph.';
  const tool = uses.calls
    .map((call) => known(graph.tools, call.tool))
    .find(({ tool: { effect }, requiredAs }) => effect !== 'read' || requiredAs.length > 0);
  return tool && `Its call of ${describeTool(tool.name)} would never be made.`;
}

/** Looks for steps that the new version has put before the place where the run is, and that the run would so skip. */
export function checkSkippedSteps({ past, obstacles, changes }: MoveContext, { before, after }: Place): void {
  const { graph, scope } = after;
  const wereBehind = nodesBehind(before);
  for (const id of nodesBehind(after)) {
    const path = scope.prefix + id;
    if (wereBehind.has(id) || past.some((event) => event.type === 'node.left' && event.node === path)) continue;
    const node = known(graph.nodes, id);
    const skipped = `The run has not been through ${titleOf(graph, node)}, which now comes before where it waits.`;
    const reliance = relianceOn(graph, node);
    if (reliance) obstacles.add(`${skipped} ${reliance}`);
    else changes.add(`${skipped} It skips that step.`);
  }
}
