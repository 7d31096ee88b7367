import { canonicalJson, describeTool, keyArguments, type Plan, type Simulation } from '@interlock/engine';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Call, Encoding } from '../encode/encoding.ts';
import { forkBetween, haveEqualArguments } from '../encode/likely-repeats.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import { approvalsOf, type CallPoint, callsAndExitsOf, type ReplayedCall } from './between.ts';
import type { Candidate, Finding, Hazard } from './hazards.ts';
import { goesThroughAnew, nodeKeyOf } from './payments.ts';
import { warning } from './words.ts';

/** How many of a node's earlier calls each of its calls is compared with. */
const MOST_COMPARED = 8;

/** Only a tool with a waiver can be called twice unasked. Without one, each call needs its own approval. */
const mayPayUnasked = ({ node, tool: { tool, waiver } }: CallPoint): boolean =>
  node.definition.calls === 'tool' && tool.effect === 'irreversible' && waiver !== undefined;

/** The condition that `second` is a new call with the same arguments as one of its node's `earlier` calls. */
function paysAnew(encoding: Encoding, earlier: Call[], second: Call): Term {
  const { ctx, exits } = encoding;
  const { t } = ctx;
  const approvals = approvalsOf(exits, second);
  const comparable = earlier.filter(({ scopePath }) => forkBetween(scopePath, second.scopePath) !== 'item');
  const follows = comparable.slice(-MOST_COMPARED).map((first) => {
    const between = approvals.filter(({ order }) => first.order < order && order < second.order);
    return t.and(t.or(first.ok, first.unknown), t.not(t.anyHappens(between)), haveEqualArguments(ctx, first, second));
  });
  return t.and(goesThroughAnew(encoding, second), t.any(follows));
}

function candidatesIn(encoding: Encoding): Candidate[] {
  const { t } = encoding.ctx;
  return [...grouped(encoding.calls.filter(mayPayUnasked), nodeKeyOf)].map(([key, calls]) => ({
    key,
    goal: t.any(calls.map((call, place) => paysAnew(encoding, calls.slice(0, place), call))),
    possible: calls.length > 1 || encoding.summaries.length > 0 ? t.any(calls.map(({ ok }) => ok)) : FALSE,
  }));
}

function findingAt(call: CallPoint): Finding {
  const { graph, node, tool } = call;
  const title = titleOf(graph, node.id);
  const message = `${title} can be reached again and call ${describeTool(tool.name)} a second time with the same values, with no approval in between. That counts as a new call and not as a retry, so it is done twice. If that is not meant, let only failures lead back to it, or have a person approve each further call. If it is meant, give each call an argument of its own, such as the number of the instalment.`;
  return {
    key: nodeKeyOf(call),
    title: `${title} is done twice`,
    diagnostic: warning(graph, 'pays-again', message, { node: node.id }),
  };
}

/** Events mask secrets, so secret arguments can be compared only through a key that `keyFrom` derives from them. */
const argumentsOf = ({ tool, args, key }: ReplayedCall): string =>
  keyArguments(tool.tool, args) ? key : canonicalJson(args);

function findingsIn(plan: Plan, simulation: Simulation): Finding[] {
  const { calls, exits } = callsAndExitsOf(plan, simulation);
  const made = calls.filter((call) => mayPayUnasked(call) && (call.port === 'ok' || call.port === 'unknown'));
  const equalCalls = grouped(made, (call) => `${nodeKeyOf(call)} ${argumentsOf(call)}`);
  const paidAgain = [...equalCalls.values()].flatMap((equal) =>
    equal.filter((second, place) => {
      const first = equal
        .slice(0, place)
        .findLast(({ scopePath }) => forkBetween(scopePath, second.scopePath) !== 'item');
      if (!first || second.port !== 'ok' || second.isRepeat) return false;
      return !approvalsOf(exits, second).some(({ order }) => first.order < order && order < second.order);
    }),
  );
  return paidAgain.sort((a, b) => a.order - b.order).map(findingAt);
}

/** A tool node can make the same irreversible call twice, as two calls, with no approval between them. */
export const paysAgain: Hazard = { candidatesIn, findingsIn };
