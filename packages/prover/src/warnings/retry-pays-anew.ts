import {
  canonicalJson,
  describeMember,
  describeTool,
  type NodePlan,
  type Plan,
  type Simulation,
} from '@interlock/engine';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Call, Encoding } from '../encode/encoding.ts';
import { agreeOn, comparedArguments, repeatsEndRightly } from '../encode/likely-repeats.ts';
import type { Term } from '../smt/terms.ts';
import {
  answersIn,
  type CallPoint,
  callsAndExitsOf,
  type ExitPoint,
  exitsBetween,
  fallback,
  isFailure,
  loopRetries,
  type ReplayedCall,
  type Retry,
  type RunPoint,
  signsOfNewWork,
  tookPlace,
} from './between.ts';
import type { Candidate, Finding, Hazard } from './hazards.ts';
import { callsBefore, candidateOfPair, goesThroughAnew, isPayment, nodeKeyOf, wasRetried } from './payments.ts';
import { isFetcher, sourcesOf } from './sources.ts';
import { warning } from './words.ts';

/** How many of a node's earlier calls each of its calls is compared with. */
const MOST_COMPARED = 4;

/** Maps each argument by which calls are compared to the nodes that may fetch it or count it up. */
type Sources = Map<string, Set<NodePlan>>;

/** Groups payments by node, keeping the nodes that have an argument that is fetched or counted. */
function paymentsByNode<Payment extends CallPoint>(
  plan: Plan,
  calls: Payment[],
): { key: string; payments: Payment[]; sources: Sources }[] {
  const all = calls.filter((call) => isPayment(plan, call));
  return [...grouped(all, nodeKeyOf)].flatMap(([key, payments]) => {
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

function retriesOf<Exit extends ExitPoint>(between: Exit[], first: RunPoint, second: RunPoint): Retry<Exit>[] {
  return [...loopRetries(between, first), fallback(between, first, second)];
}

const isCount = ({ node }: ExitPoint, payment: RunPoint): boolean => !isFetcher(node) || node === payment.node;

/** Returns the exits at which an argument may have been given another value. */
function changesBy<Exit extends ExitPoint>(
  nodes: Set<NodePlan>,
  between: Exit[],
  payment: RunPoint,
): { fetches: Exit[]; counts: Exit[] } {
  const own = between.filter(({ node }) => nodes.has(node));
  return {
    fetches: own.filter((exit) => !isCount(exit, payment) && exit.port === exit.node.definition.successPort),
    counts: own.filter((exit) => isCount(exit, payment)),
  };
}

/** Returns the exits after which a higher count may be the next instalment's number, and not the next attempt's. */
function signsOfProgress<Exit extends ExitPoint>(between: Exit[], first: RunPoint, second: RunPoint): Exit[] {
  return [...signsOfNewWork(between, first, second), ...answersIn(between)];
}

/** The condition that `second` retries `first`, and differs only in arguments that were fetched again or counted up. */
function retriesWithOtherValues({ ctx, exits }: Encoding, sources: Sources, first: Call, second: Call): Term {
  const { t } = ctx;
  const between = exitsBetween(exits, first, second);
  const hasMovedOn = t.anyHappens(signsOfProgress(between, first, second));
  const args = [...sources].map(([name, nodes]) => {
    const { fetches, counts } = changesBy(nodes, between, second);
    return {
      isSame: agreeOn(ctx, first, second, name),
      isRenewed: t.or(t.anyHappens(fetches), t.and(t.anyHappens(counts), t.not(hasMovedOn))),
    };
  });
  return t.and(
    t.or(first.unknown, t.and(first.ok, t.anyHappens(between.filter(isFailure)))),
    wasRetried(t, retriesOf(between, first, second)),
    t.any(args.map(({ isSame }) => t.not(isSame))),
    t.all(args.map(({ isSame, isRenewed }) => t.or(isSame, isRenewed))),
  );
}

function candidatesIn(encoding: Encoding): Candidate[] {
  const { plan, ctx, calls } = encoding;
  const { t } = ctx;
  return paymentsByNode(plan, calls).map(({ key, payments, sources }) => {
    const paysAnew = (second: Call): Term => {
      const earlier = callsBefore(payments, second, MOST_COMPARED);
      const retries = earlier.map((first) => retriesWithOtherValues(encoding, sources, first, second));
      return t.and(goesThroughAnew(encoding, second), t.any(retries));
    };
    // A write that is repeated gives its first result, so it fetches nothing new.
    return candidateOfPair(
      encoding,
      key,
      payments,
      t.and(...repeatsEndRightly(encoding), t.any(payments.map(paysAnew))),
    );
  });
}

function findingAt(call: ReplayedCall, argument: string, fetch: ExitPoint): Finding {
  const { graph, node, tool } = call;
  const [title, source] = [titleOf(graph, node.id), titleOf(fetch.graph, fetch.node.id)];
  const named = describeMember(tool.tool.input, argument);
  const [cause, remedy] = isCount(fetch, call)
    ? [`its ${named} holds a count that has changed`, `Give every try the same ${named}.`]
    : [
        `${source} has run again and can give another ${named}`,
        `Let ${source} run once, before the part that is tried again.`,
      ];
  const message = `When ${title} is tried again after a failure, ${cause}. The call then counts as new and not as a retry, so ${describeTool(tool.name)} can be carried out twice. ${remedy} Or have the tool tell requests apart only by arguments that stay the same from try to try, such as your own reference for it.`;
  return {
    key: nodeKeyOf(call),
    title: `${title} is done twice by a retry`,
    diagnostic: warning(graph, 'retry-pays-anew', message, { node: node.id }),
  };
}

function findingBetween(exits: ExitPoint[], sources: Sources, first: ReplayedCall, second: ReplayedCall): Finding[] {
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
  const { calls, exits } = callsAndExitsOf(plan, simulation);
  return paymentsByNode(plan, calls).flatMap(({ payments, sources }) => {
    for (const second of payments.filter(({ port, isRepeat }) => port === 'ok' && !isRepeat)) {
      // A repeat takes the place of the call whose key it has.
      const standing = new Map(callsBefore(payments, second, MOST_COMPARED).map((first) => [first.key, first]));
      const [finding] = [...standing.values()].flatMap((first) => findingBetween(exits, sources, first, second));
      if (finding) return finding;
    }
    return [];
  });
}

/** A retry makes a second irreversible call, because an argument was fetched again or counts the tries. */
export const retryPaysAnew: Hazard = { candidatesIn, findingsIn };
