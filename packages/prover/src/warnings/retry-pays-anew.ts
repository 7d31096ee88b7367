import { canonicalJson, type NodePlan, type Plan, type Simulation, type ToolPlan } from '@interlock/engine';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Call, Encoding } from '../encode/encoding.ts';
import { comparedArguments, forkBetween } from '../encode/likely-repeats.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import {
  answersIn,
  type Departure,
  exitsBetween,
  fallback,
  isFailure,
  isPayment,
  loopRetries,
  type Moment,
  momentsOf,
  type PlayedCall,
  type Retry,
  signsOfNewWork,
  tookPlace,
} from './between.ts';
import type { Finding, Hazard, Suspect } from './hazards.ts';
import { anyTaken, suspectOfPair, wasRetried } from './pairs.ts';
import { sourcesOf } from './sources.ts';
import { warning } from './words.ts';

/** How many of a node's earlier calls each of its calls is compared with. */
const MOST_COMPARED = 4;

/** Each argument that makes two calls of a node equal → the nodes that may fetch or count it. */
type Sources = Map<string, Set<NodePlan>>;

const keyOf = ({ graph, node }: Moment): string => `${graph.key} ${node.id}`;

/** The payments of each node that has an argument that is fetched or counted. */
function paymentsByNode<Payment extends Moment & { tool: ToolPlan }>(
  plan: Plan,
  calls: Payment[],
): { key: string; payments: Payment[]; sources: Sources }[] {
  const all = calls.filter((call) => isPayment(plan, call));
  return [...grouped(all, keyOf)].flatMap(([key, payments]) => {
    const [payment] = payments;
    if (!payment || payments.length === 1) return [];
    const { graph, node, tool } = payment;
    const compared = comparedArguments(tool);
    const args = [...(node.uses.calls[0]?.args ?? [])].filter(([name]) => compared?.includes(name) ?? true);
    // With `keyFrom`, the designer has said that an item names its payment, so another item is another payment.
    const tracesItems = tool.tool.keyFrom.length === 0;
    const sources = new Map(args.map(([name, value]) => [name, sourcesOf(plan, graph, node, value, tracesItems)]));
    return [...sources.values()].some(({ size }) => size > 0) ? { key, payments, sources } : [];
  });
}

function earlierTries<Payment extends Moment>(payments: Payment[], second: Payment): Payment[] {
  return payments
    .filter(({ order, lane }) => order < second.order && !forkBetween(lane, second.lane))
    .slice(-MOST_COMPARED);
}

function retriesOf<Exit extends Departure>(between: Exit[], first: Moment, second: Moment): Retry<Exit>[] {
  return [...loopRetries(between, first), fallback(between, first, second)];
}

const isCount = ({ node }: Departure, payment: Moment): boolean => !node.definition.calls || node === payment.node;

/** The exits at which an argument may have got another value. */
function changesBy<Exit extends Departure>(
  nodes: Set<NodePlan>,
  between: Exit[],
  payment: Moment,
): { fetches: Exit[]; counts: Exit[] } {
  const own = between.filter(({ node }) => nodes.has(node));
  return {
    fetches: own.filter((exit) => !isCount(exit, payment) && exit.port === exit.node.definition.successPort),
    counts: own.filter((exit) => isCount(exit, payment)),
  };
}

/** After one of these exits, a count that has gone up may be the number of the next instalment. */
function signsOfProgress<Exit extends Departure>(between: Exit[], first: Moment, second: Moment): Exit[] {
  return [...signsOfNewWork(between, first, second), ...answersIn(between)];
}

/** True where `second` retries `first`, and differs from it only in arguments that were fetched again or count the tries. */
function retriesWithOtherValues({ world, exits }: Encoding, sources: Sources, first: Call, second: Call): Term {
  const { t } = world;
  const between = exitsBetween(exits, first, second);
  const hasMovedOn = anyTaken(t, signsOfProgress(between, first, second));
  const args = [...sources].map(([name, nodes]) => {
    const { fetches, counts } = changesBy(nodes, between, second);
    return {
      isSame: equalValues(world, first.args.member(name), second.args.member(name)),
      isRenewed: t.or(anyTaken(t, fetches), t.and(anyTaken(t, counts), t.not(hasMovedOn))),
    };
  });
  return t.and(
    t.or(first.unknown, t.and(first.ok, anyTaken(t, between.filter(isFailure)))),
    wasRetried(t, retriesOf(between, first, second)),
    t.any(args.map(({ isSame }) => t.not(isSame))),
    t.all(args.map(({ isSame, isRenewed }) => t.or(isSame, isRenewed))),
  );
}

function suspectsIn(encoding: Encoding): Suspect[] {
  const { plan, world, calls, repeats } = encoding;
  const { t } = world;
  return paymentsByNode(plan, calls).map(({ key, payments, sources }) => {
    const paysAnew = (second: Call): Term =>
      t.and(
        second.ok,
        t.not(repeats().get(second)?.isRepeat ?? FALSE),
        t.any(earlierTries(payments, second).map((first) => retriesWithOtherValues(encoding, sources, first, second))),
      );
    // A write that is repeated gives its first result, so it fetches nothing new.
    const repeatsEndRightly = t.all([...repeats().values()].map(({ endsAsItMust }) => endsAsItMust));
    return suspectOfPair(encoding, key, payments, t.and(repeatsEndRightly, t.any(payments.map(paysAnew))));
  });
}

function findingAt(call: PlayedCall, argument: string, fetch: Departure): Finding {
  const { graph, node, tool } = call;
  const [title, source] = [titleOf(graph, node.id), titleOf(fetch.graph, fetch.node.id)];
  const [cause, remedy] = isCount(fetch, call)
    ? [`its "${argument}" holds a count that has changed`, `Give every try the same "${argument}".`]
    : [
        `${source} has run again and can give another "${argument}"`,
        `Let ${source} run once, before the part that is tried again.`,
      ];
  const message = `When ${title} is tried again after a failure, ${cause}. The call then counts as new and not as a retry, so "${tool.name}" can be carried out twice. ${remedy} Or name in the tool's "keyFrom" only arguments that stay the same from try to try, such as your own reference for it.`;
  return {
    key: keyOf(call),
    title: `${title} is done twice by a retry`,
    diagnostic: warning(graph, 'retry-pays-anew', message, { node: node.id }),
  };
}

function findingBetween(exits: Departure[], sources: Sources, first: PlayedCall, second: PlayedCall): Finding[] {
  const between = exitsBetween(exits, first, second);
  const hasFailed = first.port === 'unknown' || (first.port === 'ok' && between.some(isFailure));
  if (!hasFailed || !retriesOf(between, first, second).some(tookPlace)) return [];
  const hasMovedOn = signsOfProgress(between, first, second).length > 0;
  const changes = [...sources]
    .filter(([name]) => canonicalJson(first.args[name] ?? null) !== canonicalJson(second.args[name] ?? null))
    .map(([name, nodes]) => {
      const { fetches, counts } = changesBy(nodes, between, second);
      return { name, fetch: fetches.at(-1) ?? (hasMovedOn ? undefined : counts.at(-1)) };
    });
  const [change] = changes;
  return change?.fetch && changes.every(({ fetch }) => fetch) ? [findingAt(second, change.name, change.fetch)] : [];
}

function findingsIn(plan: Plan, simulation: Simulation): Finding[] {
  const { calls, exits } = momentsOf(plan, simulation);
  return paymentsByNode(plan, calls).flatMap(({ payments, sources }) => {
    for (const second of payments.filter(({ port, isRepeat }) => port === 'ok' && !isRepeat)) {
      // A repeat takes the place of the call whose key it has.
      const standing = new Map(earlierTries(payments, second).map((first) => [first.key, first]));
      const [finding] = [...standing.values()].flatMap((first) => findingBetween(exits, sources, first, second));
      if (finding) return finding;
    }
    return [];
  });
}

/** A retry makes a second irreversible call, because an argument was fetched again or counts the tries. */
export const retryPaysAnew: Hazard = { suspectsIn, findingsIn };
