import { spend } from '../values/work.ts';
import { type GraphPlan, known, type NodePlan } from './plan.ts';

/** The search for a way back to one loop on which nothing fails. */
interface Search {
  loop: NodePlan;
  /** By `flowIndex`. */
  seen: Uint8Array;
}

interface Flow {
  /** For each node, the edges that lead to it. */
  sources: Map<NodePlan, [from: NodePlan, port: string][]>;
  /** For each node, the lowest `flowIndex` that it leads to. No way back to an earlier loop goes through it. */
  earliest: Map<NodePlan, number>;
}

function flowOf({ nodes }: GraphPlan, order: NodePlan[]): Flow {
  const sources: Flow['sources'] = new Map(order.map((node) => [node, []]));
  for (const node of order) for (const [port, to] of node.next) sources.get(known(nodes, to))?.push([node, port]);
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

/** The optional ports that may simply be an answer, such as "nothing found" or "no". */
const ANSWERS = ['empty', 'no_result', 'rejected', 'unsure', 'expired'];

/** Whether leaving by a port means that something went wrong. */
export function isFailure({ ports, source, isRetryLoop }: NodePlan, port: string): boolean {
  if (source.kind === 'loop') return isRetryLoop && port === 'exhausted';
  return ports.get(port)?.unwired !== undefined && !ANSWERS.includes(port);
}

/** Whether a loop can come round after an irreversible call of its own cycle with no failure in between. */
function followsPayment({ tools }: GraphPlan, loop: NodePlan, { sources, earliest }: Flow): boolean {
  const reached = new Set([loop]);
  // A set's loop also reaches what is added during it.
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

/** Marks the loops whose rounds are retries. `order` is the reachable nodes, in the order of the flow. */
export function markRetryLoops(graph: GraphPlan, order: NodePlan[]): void {
  for (const [index, node] of order.entries()) node.flowIndex = index;
  const flow = flowOf(graph, order);
  const loops = order.filter(({ source }) => source.kind === 'loop');
  const others = loopsThatRepeatOnSuccess(graph, loops, flow.earliest);
  for (const loop of loops) loop.isRetryLoop = !others.has(loop);
  // A way back with no payment on it, such as an approver's "change the amount", does not ask for another one.
  for (const loop of loops.filter((one) => one.isRetryLoop || !followsPayment(graph, one, flow)))
    known(graph.nodes, known(loop.next, 'again')).startsRoundOf.push(loop.id);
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
