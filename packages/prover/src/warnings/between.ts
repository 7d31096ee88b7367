// What the way from one payment to a later one says about the graph's meaning: is the second a retry, or new work?
// The same questions are put to the solver's runs and to a replayed one, so each answer is a list of exits to look for.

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
import type { Site } from '../encode/encoding.ts';
import { forkBetween } from '../encode/likely-repeats.ts';
import { traitsOf } from '../encode/traits.ts';

export type Moment = Omit<Site, 'when'>;
export type Departure = Moment & { port: string };

/** A call in a replayed run. */
export interface PlayedCall extends Moment {
  tool: ToolPlan;
  args: JsonObject;
  key: string;
  isRepeat: boolean;
  port?: CallPort;
}

export function momentsOf(plan: Plan, { events }: Simulation): { calls: PlayedCall[]; exits: Departure[] } {
  const ports = new Map(events.flatMap((event) => (event.type === 'call.ended' ? [[event.call, event.port]] : [])));
  const [calls, exits]: [PlayedCall[], Departure[]] = [[], []];
  for (const event of events) {
    if (event.type !== 'call.started' && event.type !== 'node.left') continue;
    const { graph, node } = locate(plan, event.node);
    if (!node) continue;
    const moment = { path: event.node, graph, node, lane: (event.scope ?? '').replace(/#\d+/g, ''), order: event.seq };
    if (event.type === 'node.left') {
      exits.push({ ...moment, port: event.port });
      continue;
    }
    const { args, key, repeat = false, call } = event;
    const tool = graph.tools.get(event.tool);
    if (tool) calls.push({ ...moment, tool, args, key, isRepeat: repeat, port: ports.get(call) });
  }
  return { calls, exits };
}

/** An irreversible call that the graph alone decides on. What a specialist repeats, also in a subgraph, is up to its model. */
export function isPayment(plan: Plan, { path, tool }: Moment & { tool: ToolPlan }): boolean {
  if (tool.tool.effect !== 'irreversible') return false;
  const ids = path.split('/');
  return ids.every((_, depth) => locate(plan, ids.slice(0, depth + 1).join('/')).node?.definition.calls !== 'by-model');
}

/** The exits after the first call and before the second, without those of other branches. */
export function exitsBetween<Exit extends Departure>(exits: Exit[], first: Moment, second: Moment): Exit[] {
  return exits.filter(
    ({ order, lane }) => first.order < order && order < second.order && !forkBetween(lane, first.lane),
  );
}

/** The optional ports that may be an ordinary answer, such as "no stop notice" or "not finished". */
const ANSWERS = ['empty', 'rejected', 'unsure', 'expired'];

/** Whether something went wrong, and the graph acts on it. A port that leads where a required one does is passed over. */
export function isFailure({ node: { definition, ports, next, isRetryLoop }, port }: Departure): boolean {
  if (!ports.get(port)?.unwired || ANSWERS.includes(port) || (definition.flow === 'loop' && !isRetryLoop)) return false;
  return ![...ports.values()].some(({ name, unwired }) => !unwired && next.get(name) === next.get(port));
}

const prefixOf = ({ path, node }: Moment): string => path.slice(0, -node.id.length);

/** The node in the graph of `exit` at which, or inside which, a call is made. */
function nodeAround(call: Moment, exit: Moment): NodePlan | undefined {
  const prefix = prefixOf(exit);
  if (!call.path.startsWith(prefix)) return undefined;
  return exit.graph.nodes.get(call.path.slice(prefix.length).split('/')[0] ?? '');
}

/** The ids of the nodes that a port leads to, by ways that do not go on from `barriers`. */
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

export const tookPlace = ({ signs, restarts }: Retry<Departure>): boolean => signs.length > 0 && restarts.length === 0;

const resetterOf = (node: NodePlan): string | undefined => traitsOf(node).loop?.resetBy;

/** Whether the engine takes a loop's next round for a retry of the one before. */
const retries = ({ graph, node }: Moment): boolean =>
  known(graph.nodes, known(node.next, 'again')).startsRoundOf.includes(node.id);

/** The exits by which a loop comes round that has the first call in its rounds. */
function roundsAfter<Exit extends Departure>(between: Exit[], first: Moment): Exit[] {
  return between.filter((exit) => {
    const { graph, node, port } = exit;
    const held = node.definition.flow === 'loop' && port === 'again' && nodeAround(first, exit);
    return held && reachedFrom(graph, node, 'again', [node.id, resetterOf(node)]).has(held.id);
  });
}

/** One for each retry loop that has the first call in its rounds. A reset or a new subgraph visit starts new work. */
export function loopRetries<Exit extends Departure>(between: Exit[], first: Moment): Retry<Exit>[] {
  const rounds = roundsAfter(between, first).filter(retries);
  return [...new Map(rounds.map((exit) => [exit.path, exit])).values()].map((loop) => {
    const isRestart = (exit: Exit): boolean =>
      prefixOf(exit) === prefixOf(loop) &&
      (exit.node.id === loop.graph.start || (exit.node.id === resetterOf(loop.node) && exit.port === 'again'));
    return { signs: rounds.filter(({ path }) => path === loop.path), restarts: between.filter(isRestart) };
  });
}

/** The `foreach` nodes that a lane lies in. */
const batchesOf = ({ lane }: Moment): string => lane.match(/\w+(?=\[)/g)?.join() ?? '';

/** The exits that begin other work: the next round of a loop that does not retry, or any on the way to another batch. */
export function signsOfNewWork<Exit extends Departure>(between: Exit[], first: Moment, second: Moment): Exit[] {
  const [before, after] = [batchesOf(first), batchesOf(second)];
  if (before !== '' && after !== '' && before !== after) return between;
  return roundsAfter(between, first).filter((exit) => !retries(exit));
}

/** The exits by an ordinary answer, such as "not finished", after which a loop may come round for new work. */
export const answersIn = <Exit extends Departure>(between: Exit[]): Exit[] =>
  between.filter(({ node, port }) => ANSWERS.includes(port) && node.settles.length === 0);

/** A subgraph visit or a fork around the first call failed, and its success would not have led to the second. */
export function fallback<Exit extends Departure>(between: Exit[], first: Moment, second: Moment): Retry<Exit> {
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

/** The port by which a node that makes or holds a payment is left when all went well. */
const successOf = ({ definition }: NodePlan): string => definition.successPort || '';

/** The failures that lead to the second call, where the run would not have come to it had that node succeeded. */
export function detours<Exit extends Departure>(between: Exit[], first: Moment, second: Moment): Exit[] {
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

/** The retry loops in whose rounds the two calls are alternatives: neither leads to the other once it has succeeded. */
export function retriesByAnotherWay<Exit extends Departure>(
  between: Exit[],
  first: Moment,
  second: Moment,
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
