import { spend } from '../values/work.ts';
import { type GraphPlan, known, type NodePlan } from './plan.ts';

/** A search for a path from a loop back to itself on which nothing fails. */
interface Search {
  loop: NodePlan;
  /** Marks the nodes that the search has reached, by `flowIndex`. */
  seen: Uint8Array;
}

interface Flow {
  /** For each node, the edges that lead to it. */
  sources: Map<NodePlan, [from: NodePlan, port: string][]>;
  /** The lowest `flowIndex` that each node can reach. No path back to an earlier loop can pass that node. */
  earliest: Map<NodePlan, number>;
}

function sourcesOf({ nodes }: GraphPlan, among: NodePlan[]): Flow['sources'] {
  const sources: Flow['sources'] = new Map(among.map((node) => [node, []]));
  for (const node of among) for (const [port, to] of node.next) sources.get(known(nodes, to))?.push([node, port]);
  return sources;
}

function flowOf(graph: GraphPlan, order: NodePlan[]): Flow {
  const sources = sourcesOf(graph, order);
  const earliest = new Map<NodePlan, number>();
  for (const target of order) {
    const toMark = [target];
    for (let node = toMark.pop(); node; node = toMark.pop()) {
      if (earliest.has(node)) continue;
      earliest.set(node, target.flowIndex);
      for (const [source] of sources.get(node) ?? []) toMark.push(source);
    }
  }
  return { sources, earliest };
}

/**
 * Finds the loops that can be reached again with no failure on the way. Here a failure is any optional port except a
 * `timeout`, and except the `exhausted` of a loop that is itself in the result. A search that stopped at the
 * `exhausted` of a loop therefore resumes if that loop is found later.
 */
function loopsThatRepeatOnSuccess(
  { nodes }: GraphPlan,
  loops: NodePlan[],
  earliest: Map<NodePlan, number>,
): Set<NodePlan> {
  const found = new Set<NodePlan>();
  const stoppedAt = new Map<NodePlan, Search[]>(loops.map((loop) => [loop, []]));
  const toVisit: [Search, string | undefined][] = loops.map((loop) => [
    { loop, seen: new Uint8Array(nodes.size) },
    loop.next.get('again'),
  ]);
  for (let next = toVisit.pop(); next; next = toVisit.pop()) {
    const [search, id] = next;
    const { loop, seen } = search;
    if (id === undefined || found.has(loop)) continue;
    const node = known(nodes, id);
    spend(20 + node.resets.length + 10 * node.next.size);
    if ((earliest.get(node) ?? 0) > loop.flowIndex) continue;
    if (seen[node.flowIndex] || node.resets.includes(loop.id)) continue;
    seen[node.flowIndex] = 1;
    if (node === loop) {
      found.add(loop);
      for (const stopped of stoppedAt.get(loop) ?? []) toVisit.push([stopped, loop.next.get('exhausted')]);
      continue;
    }
    for (const [port, to] of node.next) {
      const { unwired, means } = known(node.ports, port);
      if (!unwired || means === 'timeout' || found.has(node)) toVisit.push([search, to]);
      else stoppedAt.get(node)?.push(search);
    }
  }
  return found;
}

/** Whether leaving by a port means that something went wrong. */
export function isFailure({ ports, definition, isRetryLoop }: NodePlan, port: string): boolean {
  if (definition.flow === 'loop') return isRetryLoop && port === 'exhausted';
  return ports.get(port)?.means === 'failure';
}

/** Whether a loop can be reached from an irreversible call in its own cycle with no failure in between. */
function followsPayment({ tools }: GraphPlan, loop: NodePlan, { sources, earliest }: Flow): boolean {
  const reached = new Set([loop]);
  // Iterating over a set also visits the members that are added meanwhile.
  for (const node of reached) {
    for (const [from, port] of sources.get(node) ?? []) {
      spend(20);
      if (isFailure(from, port) || from.resets.includes(loop.id) || earliest.get(from) !== earliest.get(loop)) continue;
      const { calls, graphs } = from.uses;
      if (graphs.length > 0 || calls.some(({ tool }) => tools.get(tool)?.tool.effect === 'irreversible')) return true;
      reached.add(from);
    }
  }
  return false;
}

/** Sets `isRetryLoop`, `startsRoundOf` and `flowIndex`. `order` is the result of `flowOrder`. */
export function markRetryLoops(graph: GraphPlan, order: NodePlan[]): void {
  for (const [index, node] of order.entries()) node.flowIndex = index;
  const flow = flowOf(graph, order);
  const loops = order.filter(({ definition }) => definition.flow === 'loop');
  const others = loopsThatRepeatOnSuccess(graph, loops, flow.earliest);
  for (const loop of loops) loop.isRetryLoop = !others.has(loop);
  // A loop also retries if only failures lead from a payment back to it. Its other paths back, such as an approver's
  // "change the amount", have no payment on them, and so do not ask for another one.
  for (const loop of loops.filter((one) => one.isRetryLoop || !followsPayment(graph, one, flow)))
    known(graph.nodes, known(loop.next, 'again')).startsRoundOf.push(loop.id);
}

/** Lists the nodes that can be reached from a loop's `again`, stopping at the loop itself and at its `resetBy`. */
function nodesAfter({ nodes }: GraphPlan, loop: NodePlan): Set<NodePlan> {
  const reached = new Set([known(nodes, known(loop.next, 'again'))]);
  // Iterating over a set also visits the members that are added meanwhile.
  for (const node of reached) {
    if (node !== loop && !node.resets.includes(loop.id))
      for (const to of node.next.values()) reached.add(known(nodes, to));
  }
  return reached;
}

/** Returns the `candidates` that can reach the loop with no optional port on the way. */
function nodesThatSucceedInto(graph: GraphPlan, loop: NodePlan, candidates: Set<NodePlan>): Set<NodePlan> {
  const sources = sourcesOf(graph, [...candidates]);
  const reached = new Set([loop]);
  for (const node of reached) {
    for (const [from, port] of sources.get(node) ?? []) {
      const isCounted = from.definition.flow === 'loop' && !from.isRetryLoop;
      if (isCounted || !known(from.ports, port).unwired) reached.add(from);
    }
  }
  return reached;
}

/** Stands for the tools of all subgraphs, since any two may use the same third one. No tool can have this name. */
const ANY_SUBGRAPH = '*';

/** Whether two groups of nodes may call the same irreversible tool. */
function mayPayAlike({ tools }: GraphPlan, some: NodePlan[], others: NodePlan[]): boolean {
  const toolsIn = (nodes: NodePlan[]): Set<string> =>
    new Set(
      nodes.flatMap(({ uses }) => [
        ...uses.calls.map(({ tool }) => tool).filter((tool) => tools.get(tool)?.tool.effect === 'irreversible'),
        ...uses.graphs.map(() => ANY_SUBGRAPH),
      ]),
    );
  const theirs = toolsIn(others);
  return [...toolsIn(some)].some((tool) => theirs.has(tool));
}

const retried = new WeakMap<NodePlan, Set<string>>();

/**
 * Lists the nodes that a loop retries, for the case that the first try did not pass the node that `again` leads to. If
 * the loop's body makes a payment with the same tool as the nodes that lead into the loop on success, those nodes are
 * left out. The body's payment would otherwise be mistaken for a retry of theirs.
 */
export function nodesRetriedBy(graph: GraphPlan, loop: NodePlan): Set<string> {
  const cached = retried.get(loop);
  if (cached) return cached;
  const after = nodesAfter(graph, loop);
  const before = nodesThatSucceedInto(graph, loop, after);
  const own = [...after].filter((node) => !before.has(node));
  const ids = new Set((mayPayAlike(graph, [...before], own) ? own : [...after]).map(({ id }) => id));
  retried.set(loop, ids);
  return ids;
}
