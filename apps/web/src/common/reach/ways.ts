import { ANY_PORT, type GraphDocument, kindOf, type NodeDocument, portsOf, titleOfNode } from '@interlock/shared';
import { isStart } from '../../document/nodes.ts';
import { own } from '../../document/path.ts';
import { isSpecialist } from '../../document/specialists.ts';
import { nodesCalling } from '../../document/uses.ts';
import { groupBy, type Link, type Structure } from '../drawing/structure.ts';
import {
  approvalOf,
  approves,
  exitGuard,
  type Guard,
  quotasAtTool,
  requiredTools,
  rulesAtNode,
  rulesAtTool,
  type Within,
  withoutApproval,
} from './guards.ts';
import { callersThroughSubgraphs } from './users.ts';

/** A move from one node to the next: by any of the ports that lead there, or through all the branches of a fork. */
interface Hop {
  from: string;
  to: string;
  links: Link[];
  /** The nodes between a fork and its join. */
  branches?: string[];
}

export interface Way {
  /** The node that makes the call. */
  caller: string;
  links: Link[];
  /** The guards that this way has, besides those of every way. */
  guards: Guard[];
}

export interface Ways {
  /** At most `MOST_WAYS`. Those on which nobody approves come first. */
  listed: Way[];
  /** How many ways there are that pass no node twice. It is a lower bound unless `isExact`. */
  count: bigint;
  isExact: boolean;
  /** The guards that no way avoids, whether it is listed or not. */
  always: Guard[];
  /** Every edge that lies on some way, listed or not. */
  links: Link[];
}

export const MOST_WAYS = 20;

type Hops = Map<string, Hop[]>;

/** Lists the hops of a graph. Every branch of a fork runs, so they are no choice of ways unless one has a caller. */
function hopsOf({ nodes, outgoing, groups }: Structure, callers: Set<string>): Hop[] {
  const places = new Map([...nodes.keys()].map((id, index) => [id, index]));
  const forks = new Map(groups.map(({ opener, members }) => [opener, members]));
  return [...outgoing].flatMap(([from, links]): Hop[] => {
    const members = forks.get(from)?.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
    const join = members?.findLast((id) => kindOf(nodes.get(id) ?? { kind: 'start' }).flow === 'join');
    if (!members || !join || members.some((id) => callers.has(id)))
      return [...groupBy(links, ({ to }) => to)].map(([to, links]) => ({ from, to, links }));
    const inside = members.filter((id) => id !== join);
    const branches = inside.filter((id) => id !== from);
    return [{ from, to: join, links: inside.flatMap((id) => outgoing.get(id) ?? []), branches }];
  });
}

/** Maps each node that can be reached from `sources` to the number of hops that it takes. */
function distancesFrom(sources: Iterable<string>, next: (id: string) => string[]): Map<string, number> {
  const distances = new Map([...sources].map((id) => [id, 0]));
  for (const [id, distance] of distances)
    for (const other of next(id)) if (!distances.has(other)) distances.set(other, distance + 1);
  return distances;
}

/** Keeps the hops that lie between the start and a caller. Of each node's, those that get there soonest come first. */
function hopsBetween(all: Hop[], start: string, callers: Set<string>): Hops {
  const into = groupBy(all, ({ to }) => to);
  const left = distancesFrom(callers, (id) => into.get(id)?.map(({ from }) => from) ?? []);
  // A way does not go on from the only caller, since it would have to come back to it.
  const useful = all.filter(({ from, to }) => left.has(to) && !(callers.size === 1 && callers.has(from)));
  const onward = groupBy(
    useful.sort((a, b) => (left.get(a.to) ?? 0) - (left.get(b.to) ?? 0)),
    ({ from }) => from,
  );
  const reached = distancesFrom([start], (id) => onward.get(id)?.map(({ to }) => to) ?? []);
  return new Map([...onward].filter(([id]) => reached.has(id)));
}

/** A search can be caught among a graph's cycles, so it gives up after this many hops. */
const MOST_HOPS = 50_000;

/** Finds up to `most` paths that pass no node twice. `isComplete` says that there are no others. */
function search(
  hops: Hops,
  start: string,
  callers: Set<string>,
  most: number,
): { paths: Hop[][]; isComplete: boolean } {
  const paths: Hop[][] = [];
  const path: Hop[] = [];
  const passed = new Set([start]);
  const untried = [hops.get(start)?.toReversed() ?? []];
  for (let tries = 0; untried.length > 0 && paths.length <= most && tries < MOST_HOPS; tries++) {
    const hop = untried.at(-1)?.pop();
    if (!hop) {
      untried.pop();
      passed.delete(path.pop()?.to ?? '');
    } else if (!passed.has(hop.to)) {
      path.push(hop);
      passed.add(hop.to);
      untried.push(hops.get(hop.to)?.toReversed() ?? []);
      if (callers.has(hop.to)) paths.push([...path]);
    }
  }
  return { paths: paths.slice(0, most), isComplete: untried.length === 0 };
}

const leadsBack = ({ links, branches }: Hop): boolean => !branches && links.some(({ role }) => role === 'loop');

/** Counts the paths that take no edge back, without walking them. `order` has each node before those that follow it. */
function countPaths(hops: Hops, order: string[], start: string, callers: Set<string>): bigint {
  const counts = new Map([[start, 1n]]);
  for (const id of order) {
    for (const hop of hops.get(id) ?? [])
      if (!leadsBack(hop)) counts.set(hop.to, (counts.get(hop.to) ?? 0n) + (counts.get(id) ?? 0n));
  }
  return [...callers].reduce((sum, id) => sum + (counts.get(id) ?? 0n), 0n);
}

/**
 * Picks the hops of one path that every other path takes too, in one pass: a hop is unavoidable if nothing before it
 * has a detour that lands beyond it.
 */
function unavoidable(hops: Hops, path: Hop[], callers: Set<string>): Hop[] {
  const places = new Map(path.map(({ from }, index) => [from, index]));
  const seen = new Set<string>();
  let furthest = 0;
  return path.filter((taken, index) => {
    const detours = (hops.get(taken.from) ?? []).filter((hop) => hop !== taken);
    for (const { to } of detours) {
      const place = callers.has(to) ? path.length : places.get(to);
      if (place !== undefined) furthest = Math.max(furthest, place);
      else if (!seen.has(to)) {
        seen.add(to);
        detours.push(...(hops.get(to) ?? []));
      }
    }
    return furthest <= index && !path.slice(0, index).some(({ to }) => callers.has(to));
  });
}

/** Names the ports of a hop. An edge from `*` stands for the optional ports that have no edge of their own. */
function portsOfHop(graph: GraphDocument, { outgoing }: Structure, node: NodeDocument, { links }: Hop): string[] {
  const wired = new Set(outgoing.get(node.id)?.map(({ port }) => port));
  const others = portsOf(node, graph.tools).filter(({ name, unwired }) => unwired && !wired.has(name));
  return links.flatMap(({ port }) =>
    port === ANY_PORT ? others.flatMap(({ name }) => (name === 'unknown' ? [] : name)) : port,
  );
}

/** Whether some branch of a fork cannot get to the join but by a link that `isNeeded`. */
function alwaysTakes({ from, to, links }: Hop, isNeeded: (link: Link) => boolean): boolean {
  const others = groupBy(
    links.filter((link) => !isNeeded(link)),
    (link) => link.from,
  );
  const next = (id: string): string[] => others.get(id)?.map((link) => link.to) ?? [];
  return next(from).some((head) => {
    const reached = distancesFrom([head], next);
    return !reached.has(to) && links.some((link) => reached.has(link.from) && isNeeded(link));
  });
}

/**
 * Finds the ways from the start of a graph to the calls of `tool`. They are the ways of the drawing: the
 * conditions are worded and not solved, so no run may be able to take some of them.
 */
export function waysTo(within: Within, structure: Structure, tool: string): Ways {
  const { graph } = within;
  const { nodes } = structure;
  const definition = own(graph.tools, tool);
  const direct = new Set(nodesCalling(graph, [tool]));
  const callers = new Set([...direct, ...callersThroughSubgraphs(within, tool)]);
  const start = graph.nodes.find(isStart)?.id ?? '';
  const hops = hopsBetween(hopsOf(structure, callers), start, callers);
  const all = [...hops.values()].flat();

  function givesApproval({ from, port }: Link): boolean {
    const node = nodes.get(from);
    return node !== undefined && approves(node, port, tool);
  }

  // An approval in a branch counts once every branch has arrived. One in an item of a list never does.
  const approvingJoins = all.flatMap((hop) =>
    hop.branches && nodes.get(hop.from)?.kind === 'fanout' && alwaysTakes(hop, givesApproval) ? hop.to : [],
  );
  const isApproval = ({ from, links }: Hop): boolean =>
    links.every((link) => (approvingJoins.includes(from) ? link.port === 'ok' : givesApproval(link)));
  const usesUpApproval = ({ from, links }: Hop): boolean =>
    direct.has(from) && links.some(({ port }) => port === 'ok' || port === 'unknown');

  function guardsOf(hop: Hop): Guard[] {
    const node = nodes.get(hop.from);
    const arrival = rulesAtNode(within, hop.to);
    if (!node) return arrival;
    if (hop.branches) {
      const titles = hop.branches.flatMap((id) => nodes.get(id) ?? []).map((one) => `“${titleOfNode(one)}”`);
      return [{ type: 'step', text: `In parallel: ${titles.join(', ')}` }, ...arrival];
    }
    const isChoice = portsOf(node, graph.tools).length > 1 && kindOf(node).forks === false;
    return isChoice || node.kind === 'delay'
      ? [exitGuard(within, node, portsOfHop(graph, structure, node, hop), tool), ...arrival]
      : arrival;
  }

  const ofTheTool = definition
    ? [...requiredTools(within, definition), ...rulesAtTool(within, tool), ...quotasAtTool(within, tool)]
    : [];
  const isAlwaysDirect = direct.size === callers.size;

  function guardsOfCall(caller: string, path: Hop[]): Guard[] {
    const node = nodes.get(caller);
    if (!node || !definition || !direct.has(caller))
      return [{ type: 'step', text: 'The call is made in a subgraph, which has its own rules and approvals' }];
    const approval = isSpecialist(node)
      ? approvalOf(within, definition, node)
      : path.slice(path.findLastIndex(usesUpApproval) + 1).some(isApproval)
        ? []
        : [withoutApproval(within, definition)];
    return isAlwaysDirect ? approval : [...approval, ...ofTheTool];
  }

  const unapproved = hopsBetween(
    all.filter((hop) => !isApproval(hop)),
    start,
    callers,
  );
  const { paths, isComplete } = search(hops, start, callers, MOST_WAYS);
  const chosen = [
    ...search(unapproved, start, callers, MOST_WAYS).paths,
    ...paths.filter((one) => one.some(isApproval)),
  ];
  const shared = new Set(unavoidable(hops, paths[0] ?? [], callers));
  const counted = isComplete ? 0n : countPaths(hops, [...nodes.keys()], start, callers);
  return {
    listed: chosen.slice(0, MOST_WAYS).map((path) => {
      const caller = path.at(-1)?.to ?? '';
      const guards = [...path.filter((hop) => !shared.has(hop)).flatMap(guardsOf), ...guardsOfCall(caller, path)];
      return { caller, links: path.flatMap(({ links }) => links), guards };
    }),
    count: counted > paths.length ? counted : BigInt(paths.length),
    isExact: isComplete || !all.some(leadsBack),
    always: [...[...shared].flatMap(guardsOf), ...(isAlwaysDirect ? ofTheTool : [])],
    links: all.flatMap(({ links }) => links),
  };
}
