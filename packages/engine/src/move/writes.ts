// Checks that the new version knows the writes which a run has made, and would not lead it to make one again.
import { describeTool } from '../naming/names.ts';
import { type GraphPlan, graphsAt, known, type NodePlan, type Plan } from '../plan/plan.ts';
import type { Visit } from '../run/state/context.ts';
import { closureOf, leadingTo, type MoveContext, type Place, titleOf } from './context.ts';
import { meaningOfTool, sourceOf } from './meaning.ts';

interface Written {
  graph: string;
  tool: string;
  isIrreversible: boolean;
}

/** Lists the tools whose writes have happened, or may have. */
function writtenBy({ old, plan, past, obstacles }: MoveContext): Written[] {
  const written = new Map<string, Written>();
  const seen = new Set<string>();
  for (const event of past) {
    if (event.type !== 'call.ended' || (event.port !== 'ok' && event.port !== 'unknown')) continue;
    const { node, tool } = event;
    if (seen.has(`${node} ${tool}`)) continue;
    seen.add(`${node} ${tool}`);
    for (const { key: graph, tools } of graphsAt(old, node)) {
      const was = tools.get(tool);
      if (!was || was.tool.effect === 'read') continue;
      const is = graphsAt(plan, node)
        .find(({ key }) => key === graph)
        ?.tools.get(tool);
      const made = `The run has called ${describeTool(tool)}`;
      if (meaningOfTool(was) !== meaningOfTool(is)) obstacles.add(`${made}, which ${is ? 'has changed' : 'is gone'}.`);
      else if (plan.hasIrreversibleTool && !old.hasIrreversibleTool)
        obstacles.add(`${made} without the ledger that a graph with an irreversible tool keeps.`);
      written.set(`${graph} ${tool}`, { graph, tool, isIrreversible: was.tool.effect === 'irreversible' });
    }
  }
  return [...written.values()];
}

/** The wording and the timing of these cannot decide that a payment is made, or with what. */
const isWait = ({ source: { kind } }: NodePlan): boolean => kind === 'interrupt' || kind === 'delay' || kind === 'say';

/**
 * Describes how a run can get from a node to a call of the tool: by the nodes that make the call, and for an
 * irreversible tool by every node and edge on the way.
 */
function waysTo(written: Written, plan: Plan, graph: GraphPlan, from: string): string[] {
  const { key, nodes } = graph;
  const next = (id: string): Iterable<string> => known(nodes, id).next.values();
  const ahead = [...closureOf(next(from), next)].map((id) => known(nodes, id));
  const callsIn = ({ id, uses }: NodePlan): string[] => {
    const inner = uses.graphs.map((name) => known(plan.graphs, name));
    const ways = inner.flatMap((subgraph) => waysTo(written, plan, subgraph, subgraph.start));
    const calls = ways.length > 0 || (key === written.graph && uses.calls.some(({ tool }) => tool === written.tool));
    return calls ? [`${key} ${id}`, ...ways] : [];
  };
  const callers = new Map(ahead.map((node) => [node.id, callsIn(node)] as const).filter(([, ways]) => ways.length > 0));
  const ways = [...callers.values()].flat();
  if (!written.isIrreversible || ways.length === 0) return ways;
  const onTheWay = leadingTo(graph, callers.keys());
  for (const node of [known(nodes, from), ...ahead].filter(({ id }) => onTheWay.has(id))) {
    const does = isWait(node) ? JSON.stringify([node.id, [...node.uses.writes], node.settles]) : sourceOf(node);
    ways.push(`${key} ${does}`);
    for (const [port, to] of node.next) if (onTheWay.has(to)) ways.push(`${key} ${node.id}.${port} ${to}`);
  }
  return ways;
}

function checkUndos({ old, plan, obstacles }: MoveContext, { after: { scope } }: Place): void {
  for (const { graph, node, tool } of Object.values(scope.undoable ?? {})) {
    const [was, is] = [known(old.graphs, graph), plan.graphs.get(graph)];
    const undo = known(was.tools, tool).undo?.tool ?? '';
    const mayUndo = `The run may have to undo ${describeTool(tool)}`;
    if (!is?.nodes.has(node)) obstacles.add(`${mayUndo}, but its step ${titleOf(was, { id: node })} is gone.`);
    else if (meaningOfTool(was.tools.get(undo)) !== meaningOfTool(is.tools.get(undo)))
      obstacles.add(`${mayUndo}, but ${describeTool(undo)} has changed or is gone.`);
  }
}

export function checkWrites(context: MoveContext, places: Place[]): void {
  for (const place of places) checkUndos(context, place);
  // The items of a for-each mostly stand at the same few nodes.
  const distinct = new Map(places.map((place) => [`${place.after.graph.key} ${place.after.node.id}`, place]));
  for (const written of writtenBy(context)) {
    const waysFrom = ({ plan, graph, node }: Visit): string[] => waysTo(written, plan, graph, node.id);
    for (const { before, after } of distinct.values()) {
      const earlier = new Set(waysFrom(before));
      if (waysFrom(after).every((way) => earlier.has(way))) continue;
      context.obstacles.add(
        `The run has called ${describeTool(written.tool)}, and the new version could lead it to call that again in a way that its own could not.`,
      );
    }
  }
}
