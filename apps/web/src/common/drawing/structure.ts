import { ANY_PORT, type Edge, forkOf, type GraphDocument, kindOf, type NodeDocument, portsOf } from '@interlock/shared';
import { edgeId } from '../../document/edges.ts';

/**
 * A `main` edge lies on the shortest path to success, a `quiet` one is a failure, and a `loop` leads back to an earlier
 * node. Any other edge is a `side` edge.
 */
export type LinkRole = 'main' | 'side' | 'quiet' | 'loop';

/** An edge whose two nodes both exist, so that it can be drawn. */
export interface Link extends Edge {
  /** The id is `from.port`, with a number appended if the port has more than one edge. */
  id: string;
  role: LinkRole;
}

/** A fan-out or for-each, the nodes of its branches, and its join. */
export interface Group {
  opener: string;
  members: string[];
}

/** The properties of a graph's shape that decide how it is drawn. They can be computed for a draft with errors too. */
export interface Structure {
  /** The nodes in topological order, ignoring edges that loop back. */
  nodes: Map<string, NodeDocument>;
  links: Link[];
  outgoing: Map<string, Link[]>;
  groups: Group[];
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function structureOf(graph: GraphDocument): Structure {
  const nodes = new Map<string, NodeDocument>();
  for (const node of graph.nodes) if (!nodes.has(node.id)) nodes.set(node.id, node);
  const drawable = graph.edges.filter(({ from, to }) => nodes.has(from) && nodes.has(to));
  const links = [...groupBy(drawable, edgeId)].flatMap(([id, edges]) =>
    edges.map(
      ({ from, port, to }, index): Link => ({ from, port, to, id: index ? `${id}#${index}` : id, role: 'side' }),
    ),
  );
  const outgoing = groupBy(links, ({ from }) => from);
  markFailures(graph, nodes, outgoing);
  const order = sortAndMarkLoops(nodes, outgoing);
  markMainLinks(order, outgoing);
  for (const leaving of outgoing.values()) if (leaving.length > 1) shareRoles(leaving);
  const openers = order.filter(isFork);
  return {
    nodes: new Map(order.map((node) => [node.id, node])),
    links,
    outgoing,
    groups: openers.flatMap(({ id }) => groupFrom(id, nodes, outgoing)),
  };
}

type Nodes = Structure['nodes'];
type Outgoing = Structure['outgoing'];

const isFork = (node: NodeDocument): boolean => forkOf(node) !== undefined;

function markFailures(graph: GraphDocument, nodes: Nodes, outgoing: Outgoing): void {
  for (const node of nodes.values()) {
    const optional = portsOf(node, graph.tools).filter(({ unwired }) => unwired);
    for (const link of outgoing.get(node.id) ?? []) {
      const target = nodes.get(link.to);
      const endsBadly = target?.kind === 'end' && target.outcome !== 'succeeded';
      if (endsBadly || link.port === ANY_PORT || optional.some(({ name }) => name === link.port)) link.role = 'quiet';
    }
  }
}

/**
 * Sorts the nodes depth first. It keeps its own stack, since a chain of thousands of nodes would overflow the call
 * stack.
 */
function sortAndMarkLoops(nodes: Nodes, outgoing: Outgoing): NodeDocument[] {
  const all = [...nodes.values()];
  const [seen, open] = [new Set<string>(), new Set<string>()];
  const [leading, trailing]: [NodeDocument[][], NodeDocument[][]] = [[], []];
  const stack: { node: NodeDocument; rest: Link[] }[] = [];
  const enter = (node: NodeDocument): void => {
    seen.add(node.id);
    open.add(node.id);
    // Failures are walked first, and so come last in the order.
    const links = outgoing.get(node.id) ?? [];
    stack.push({ node, rest: links.toSorted((a, b) => Number(a.role === 'quiet') - Number(b.role === 'quiet')) });
  };
  const entered = new Set([...outgoing.values()].flat().map(({ to }) => to));
  const roots = [...all.filter(({ kind }) => kind === 'start'), ...all.filter(({ id }) => !entered.has(id)), ...all];
  for (const root of roots) {
    if (seen.has(root.id)) continue;
    const finished: NodeDocument[] = [];
    enter(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const link = top.rest.pop();
      const target = link && nodes.get(link.to);
      if (!link) {
        open.delete(top.node.id);
        finished.push(top.node);
        stack.pop();
      } else if (open.has(link.to)) link.role = 'loop';
      else if (target && !seen.has(link.to)) enter(target);
    }
    // A part that the start does not reach is placed after the rest, unless it has an edge into the rest.
    const own = new Set(finished.map(({ id }) => id));
    const leadsOut = finished.some(({ id }) => outgoing.get(id)?.some(({ to }) => !own.has(to)));
    (leadsOut ? leading : trailing).push(finished.reverse());
  }
  return [...leading.reverse(), ...trailing].flat();
}

/** A distance longer than any real path, so that a path to success always wins over a dead end. */
const LOOSE_END = 1e6;

function markMainLinks(order: NodeDocument[], outgoing: Outgoing): void {
  const distance = new Map<string, number>();
  const beyond = ({ to }: Link): number => distance.get(to) ?? LOOSE_END;
  for (const node of order.toReversed()) {
    const onward = outgoing.get(node.id)?.filter(({ role }) => role === 'side') ?? [];
    const [best] = isFork(node) ? onward : onward.toSorted((a, b) => beyond(a) - beyond(b));
    if (best) best.role = 'main';
    distance.set(node.id, best ? beyond(best) + 1 : kindOf(node).flow === 'end' ? 0 : LOOSE_END);
  }
}

/** A node's edges to one target are drawn as one, so they all take the role that stands out most. */
function shareRoles(leaving: Link[]): void {
  for (const together of groupBy(leaving, ({ to }) => to).values()) {
    const shared = (['main', 'side'] as const).find((one) => together.some(({ role }) => role === one));
    if (shared) for (const link of together) link.role = shared;
  }
}

/** Collects the nodes from a fork to its join. There is no group until the branches reach a join. */
function groupFrom(opener: string, nodes: Nodes, outgoing: Outgoing): Group[] {
  const depths = new Map([[opener, 1]]);
  for (const [id, depth] of depths) {
    if (depth === 0) continue;
    for (const { to } of outgoing.get(id) ?? []) {
      const node = nodes.get(to);
      if (!node || depths.has(to) || kindOf(node).flow === 'end') continue;
      depths.set(to, depth + Number(isFork(node)) - Number(kindOf(node).flow === 'join'));
    }
  }
  return [...depths.values()].includes(0) ? [{ opener, members: [...depths.keys()] }] : [];
}
