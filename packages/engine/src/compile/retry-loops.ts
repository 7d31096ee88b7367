import { spend } from '../values/work.ts';
import { type GraphPlan, known, type NodePlan } from './plan.ts';

/** The search for a way back to one loop on which nothing fails. */
interface Search {
  loop: NodePlan;
  /** By `flowIndex`. */
  seen: Uint8Array;
}

/** For each node, the lowest `flowIndex` that it leads to. No way back to an earlier loop goes through it. */
function earliestReached({ nodes }: GraphPlan, order: NodePlan[]): Map<NodePlan, number> {
  const sources = new Map<NodePlan, NodePlan[]>(order.map((node) => [node, []]));
  for (const node of order) for (const to of node.next.values()) sources.get(known(nodes, to))?.push(node);
  const earliest = new Map<NodePlan, number>();
  for (const target of order) {
    const toMark = [target];
    for (let node = toMark.pop(); node; node = toMark.pop()) {
      if (earliest.has(node)) continue;
      earliest.set(node, target.flowIndex);
      for (const source of sources.get(node) ?? []) toMark.push(source);
    }
  }
  return earliest;
}

/**
 * Finds the loops that can come round with no failure on the way. A failure is an optional port, but not `expired`, nor
 * the `exhausted` of another such loop. So a search that stops at an `exhausted` goes on if that loop is found later.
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
      if (!known(node.ports, port).unwired || port === 'expired' || found.has(node)) toVisit.push([search, to]);
      else stoppedAt.get(node)?.push(search);
    }
  }
  return found;
}

/** Marks the loops that come round only after a failure. `order` is the reachable nodes, in the order of the flow. */
export function markRetryLoops(graph: GraphPlan, order: NodePlan[]): void {
  for (const [index, node] of order.entries()) node.flowIndex = index;
  const loops = order.filter(({ source }) => source.kind === 'loop');
  const others = loopsThatRepeatOnSuccess(graph, loops, earliestReached(graph, order));
  for (const loop of loops.filter((one) => !others.has(one))) {
    loop.isRetryLoop = true;
    known(graph.nodes, known(loop.next, 'again')).startsRoundOf.push(loop.id);
  }
}

const retried = new WeakMap<NodePlan, Set<string>>();

/** The nodes that a loop's `again` leads to, without passing the loop itself or the one that resets it. */
export function nodesAfter({ nodes }: GraphPlan, loop: NodePlan): Set<string> {
  const cached = retried.get(loop);
  if (cached) return cached;
  const reached = new Set([known(loop.next, 'again')]);
  // A set's loop also reaches what is added during it.
  for (const id of reached) {
    const { resets, next } = known(nodes, id);
    if (id !== loop.id && !resets.includes(loop.id)) for (const to of next.values()) reached.add(to);
  }
  retried.set(loop, reached);
  return reached;
}
