// Decides from the path between two payments whether the graph means the second as a retry or as new work. Each
// function returns the exits that would show it, so it serves both for symbolic runs and for replayed ones.

import {
  branchesOf,
  type GraphPlan,
  known,
  type NodePlan,
  type Plan,
  type Simulation,
  type ToolPlan,
} from '@interlock/engine';
import type { CallPort, JsonObject } from '@interlock/shared';
import { locate } from '../common/locate.ts';
import type { Occurrence } from '../encode/encoding.ts';
import { forkBetween } from '../encode/likely-repeats.ts';
import { traitsOf } from '../encode/traits.ts';

export type RunPoint = Omit<Occurrence, 'when'>;
export type ExitPoint = RunPoint & { port: string };
export type CallPoint = RunPoint & { tool: ToolPlan };

/** A call in a replayed run. */
export interface ReplayedCall extends CallPoint {
  args: JsonObject;
  key: string;
  isRepeat: boolean;
  port?: CallPort;
}

export function callsAndExitsOf(plan: Plan, { events }: Simulation): { calls: ReplayedCall[]; exits: ExitPoint[] } {
  const ports = new Map(events.flatMap((event) => (event.type === 'call.ended' ? [[event.call, event.port]] : [])));
  const [calls, exits]: [ReplayedCall[], ExitPoint[]] = [[], []];
  for (const event of events) {
    if (event.type !== 'call.started' && event.type !== 'node.left') continue;
    if (event.type === 'call.started' && event.undoes) continue;
    const { graph, node } = locate(plan, event.node);
    if (!node) continue;
    const scopePath = (event.scope ?? '').replace(/#\d+/g, '');
    const point = { path: event.node, graph, node, scopePath, order: event.seq };
    if (event.type === 'node.left') {
      exits.push({ ...point, port: event.port });
      continue;
    }
    const { args, key, repeat = false, call } = event;
    const tool = graph.tools.get(event.tool);
    if (tool) calls.push({ ...point, tool, args, key, isRepeat: repeat, port: ports.get(call) });
  }
  return { calls, exits };
}

/** Returns the exits after the first call and before the second, without those in parallel branches. */
export function exitsBetween<Exit extends ExitPoint>(exits: Exit[], first: RunPoint, second: RunPoint): Exit[] {
  return exits.filter(
    ({ order, scopePath }) => first.order < order && order < second.order && !forkBetween(scopePath, first.scopePath),
  );
}

/** Returns the exits that approve a call's tool. */
export const approvalsOf = <Exit extends ExitPoint>(exits: Exit[], { graph, tool }: CallPoint): Exit[] =>
  exits.filter((exit) => exit.port === 'approved' && exit.graph === graph && tool.approvers.includes(exit.node.id));

/** These optional ports can be an ordinary answer, such as "not finished", and so do not count as failures. */
const ANSWERS = ['empty', 'rejected', 'unsure', 'expired'];

/** Whether an exit is a failure that the graph acts on. One that leads to the same node as a success is not. */
export function isFailure({ node: { definition, ports, next, isRetryLoop }, port }: ExitPoint): boolean {
  if (!ports.get(port)?.unwired || ANSWERS.includes(port) || (definition.flow === 'loop' && !isRetryLoop)) return false;
  return ![...ports.values()].some(({ name, unwired }) => !unwired && next.get(name) === next.get(port));
}

const prefixOf = ({ path, node }: RunPoint): string => path.slice(0, -node.id.length);

/** Returns the node in the graph of `exit` that makes a call, either itself or through a subgraph. */
function nodeAround(call: RunPoint, exit: RunPoint): NodePlan | undefined {
  const prefix = prefixOf(exit);
  if (!call.path.startsWith(prefix)) return undefined;
  return exit.graph.nodes.get(call.path.slice(prefix.length).split('/')[0] ?? '');
}

/** Returns the ids of the nodes that can be reached from a port without going past any of `barriers`. */
function reachedFrom(
  { nodes }: GraphPlan,
  node: NodePlan,
  port: string,
  barriers: (string | undefined)[],
): Set<string> {
  const reached = new Set([node.next.get(port) ?? []].flat());
  for (const id of reached)
    if (!barriers.includes(id)) for (const to of nodes.get(id)?.next.values() ?? []) reached.add(to);
  return reached;
}

/** A retry took place if one of `signs` was taken, and none of `restarts`. */
export interface Retry<Exit> {
  signs: Exit[];
  restarts: Exit[];
}

export const tookPlace = ({ signs, restarts }: Retry<ExitPoint>): boolean => signs.length > 0 && restarts.length === 0;

const resetterOf = (node: NodePlan): string | undefined => traitsOf(node).loop?.resetBy;

/** Whether the engine takes a loop's next round for a retry of the one before. */
const retries = ({ graph, node }: RunPoint): boolean =>
  known(graph.nodes, known(node.next, 'again')).startsRoundOf.includes(node.id);

/** Returns the `again` exits of the loops whose body holds the first call. */
function roundsAfter<Exit extends ExitPoint>(between: Exit[], first: RunPoint): Exit[] {
  return between.filter((exit) => {
    const { graph, node, port } = exit;
    const held = node.definition.flow === 'loop' && port === 'again' && nodeAround(first, exit);
    return held && reachedFrom(graph, node, 'again', [node.id, resetterOf(node)]).has(held.id);
  });
}

/** Returns a `Retry` for each retry loop around the first call. A reset or a new subgraph visit starts new work. */
export function loopRetries<Exit extends ExitPoint>(between: Exit[], first: RunPoint): Retry<Exit>[] {
  const rounds = roundsAfter(between, first).filter(retries);
  return [...new Map(rounds.map((exit) => [exit.path, exit])).values()].map((loop) => {
    const isRestart = (exit: Exit): boolean =>
      prefixOf(exit) === prefixOf(loop) &&
      (exit.node.id === loop.graph.start || (exit.node.id === resetterOf(loop.node) && exit.port === 'again'));
    return { signs: rounds.filter(({ path }) => path === loop.path), restarts: between.filter(isRestart) };
  });
}

/** Names the `foreach` nodes that enclose a scope. */
const batchesOf = ({ scopePath }: RunPoint): string => scopePath.match(/\w+(?=\[)/g)?.join() ?? '';

/** Returns the exits that begin new work: the next round of a loop that does not retry, or a move to another batch. */
export function signsOfNewWork<Exit extends ExitPoint>(between: Exit[], first: RunPoint, second: RunPoint): Exit[] {
  const [before, after] = [batchesOf(first), batchesOf(second)];
  if (before !== '' && after !== '' && before !== after) return between;
  return roundsAfter(between, first).filter((exit) => !retries(exit));
}

/** Returns the exits by an ordinary answer, such as "not finished", after which a loop may start new work. */
export const answersIn = <Exit extends ExitPoint>(between: Exit[]): Exit[] =>
  between.filter(({ node, port }) => ANSWERS.includes(port) && node.settles.length === 0);

/** Detects a fallback: a subgraph or fork around the first call failed, and only its failure leads to the second. */
export function fallback<Exit extends ExitPoint>(between: Exit[], first: RunPoint, second: RunPoint): Retry<Exit> {
  const signs = between.filter((exit) => {
    const { graph, node, port } = exit;
    const { flow, calls } = node.definition;
    const success = successOf(node);
    if ((flow !== 'join' && calls !== 'subgraph') || port === success) return false;
    const [failed, next] = [nodeAround(first, exit), nodeAround(second, exit)];
    if (!failed || !next) return false;
    const isAround = failed === node || branchesOf(failed).some(({ fork }) => fork.join === node.id);
    return isAround && !reachedFrom(graph, node, success, [node.id]).has(next.id);
  });
  return { signs, restarts: [] };
}

const successOf = ({ definition }: NodePlan): string => definition.successPort || '';

/** Returns the failures without which the run would not have reached the second call. */
export function detours<Exit extends ExitPoint>(between: Exit[], first: RunPoint, second: RunPoint): Exit[] {
  return between.filter(isFailure).filter((exit) => {
    const [from, to] = [nodeAround(first, exit), nodeAround(second, exit)];
    if (!from || !to) return false;
    const reached = new Set([from]);
    for (const node of reached)
      for (const [port, next] of node.next) {
        const isOff = node === exit.node ? node.ports.get(port)?.unwired : isFailure({ ...exit, node, port });
        if (!isOff) reached.add(known(exit.graph.nodes, next));
      }
    return !reached.has(to);
  });
}

/** Returns the retry loops in which the two calls are alternatives, so that neither leads to the other on success. */
export function retriesByAnotherWay<Exit extends ExitPoint>(
  between: Exit[],
  first: RunPoint,
  second: RunPoint,
): Retry<Exit>[] {
  return loopRetries(between, first).filter(({ signs: [loop] }) => {
    const [one, other] = loop ? [nodeAround(first, loop), nodeAround(second, loop)] : [];
    if (!loop || !one || !other || one === other || one.branch !== other.branch) return false;
    const leadsTo = (from: NodePlan, port: string, { id }: NodePlan): boolean =>
      reachedFrom(loop.graph, from, port, [loop.node.id, resetterOf(loop.node)]).has(id);
    return (
      leadsTo(loop.node, 'again', other) &&
      !leadsTo(one, successOf(one), other) &&
      !leadsTo(other, successOf(other), one)
    );
  });
}
