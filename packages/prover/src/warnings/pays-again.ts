import {
  canonicalJson,
  type GraphPlan,
  keyArguments,
  type NodePlan,
  type Plan,
  type Simulation,
  type ToolPlan,
} from '@interlock/engine';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Call, Encoding } from '../encode/encoding.ts';
import { forkBetween, haveEqualArguments } from '../encode/likely-repeats.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import { callsAndExitsOf, type ExitPoint, type ReplayedCall } from './between.ts';
import type { Candidate, Finding, Hazard } from './hazards.ts';
import { anyTaken } from './pairs.ts';
import { warning } from './words.ts';

/** How many of a node's earlier calls each of its calls is compared with. */
const MOST_COMPARED = 8;

const keyOf = (graph: GraphPlan, { id }: NodePlan): string => `${graph.key} ${id}`;

/** Only a tool with a waiver can be called twice unasked. Without one, each call needs its own approval. */
const mayPayUnasked = ({ definition }: NodePlan, { tool, waiver }: ToolPlan): boolean =>
  definition.calls === 'tool' && tool.effect === 'irreversible' && waiver !== undefined;

function approves({ graph, node, port }: ExitPoint, tool: ToolPlan): boolean {
  return port === 'approved' && graph.tools.get(tool.name) === tool && tool.approvers.includes(node.id);
}

/** The condition that `second` is a new call with the same arguments as one of its node's `earlier` calls. */
function paysAnew({ ctx, exits, repeats }: Encoding, earlier: Call[], second: Call): Term {
  const { t } = ctx;
  const approvals = exits.filter((exit) => approves(exit, second.tool));
  const comparable = earlier.filter(({ scopePath }) => forkBetween(scopePath, second.scopePath) !== 'item');
  const follows = comparable.slice(-MOST_COMPARED).map((first) => {
    const between = approvals.filter(({ order }) => first.order < order && order < second.order);
    return t.and(t.or(first.ok, first.unknown), t.not(anyTaken(t, between)), haveEqualArguments(ctx, first, second));
  });
  return t.and(second.ok, t.not(repeats().get(second)?.isRepeat ?? FALSE), t.any(follows));
}

function candidatesIn(encoding: Encoding): Candidate[] {
  const { t } = encoding.ctx;
  const payments = encoding.calls.filter(({ node, tool }) => mayPayUnasked(node, tool));
  return [...grouped(payments, ({ graph, node }) => keyOf(graph, node))].map(([key, calls]) => ({
    key,
    goal: t.any(calls.map((call, place) => paysAnew(encoding, calls.slice(0, place), call))),
    possible: calls.length > 1 || encoding.summaries.length > 0 ? t.any(calls.map(({ ok }) => ok)) : FALSE,
  }));
}

function findingAt(graph: GraphPlan, node: NodePlan, { name }: ToolPlan): Finding {
  const title = titleOf(graph, node.id);
  const message = `${title} can be reached again and call "${name}" a second time with the same values, with no approval in between. That counts as a new call and not as a retry, so it is done twice. If that is not meant, let only failures lead back to it, or have a person approve each further call. If it is meant, give each call an argument of its own, such as the number of the instalment.`;
  return {
    key: keyOf(graph, node),
    title: `${title} is done twice`,
    diagnostic: warning(graph, 'pays-again', message, { node: node.id }),
  };
}

function findingsIn(plan: Plan, simulation: Simulation): Finding[] {
  const { calls, exits } = callsAndExitsOf(plan, simulation);
  const made = calls.filter(
    ({ node, tool, port }) => mayPayUnasked(node, tool) && (port === 'ok' || port === 'unknown'),
  );
  // Events mask secrets, so secret arguments can be compared only through a key that `keyFrom` derives from them.
  const argumentsOf = ({ tool, args, key }: ReplayedCall): string =>
    keyArguments(tool.tool, args) ? key : canonicalJson(args);
  const findings = new Map<NodePlan, Finding>();
  for (const second of made.filter(({ port, isRepeat }) => port === 'ok' && !isRepeat)) {
    const { graph, node, tool, order, scopePath } = second;
    const approval = exits.findLast((exit) => exit.order < order && approves(exit, tool));
    const isEqual = (first: ReplayedCall): boolean =>
      first.node === node &&
      forkBetween(first.scopePath, scopePath) !== 'item' &&
      argumentsOf(first) === argumentsOf(second);
    if (made.some((first) => (approval?.order ?? -1) < first.order && first.order < order && isEqual(first)))
      findings.set(node, findingAt(graph, node, tool));
  }
  return [...findings.values()];
}

/** A tool node can make the same irreversible call twice, as two calls, with no approval between them. */
export const paysAgain: Hazard = { candidatesIn, findingsIn };
