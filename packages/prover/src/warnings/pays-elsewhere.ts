// Finds the cases of `retry-pays-anew` in which a different node makes the second payment.
import { canonicalJson, describePort, describeTool, type Plan, type Simulation } from '@interlock/engine';
import { grouped } from '../common/grouped.ts';
import type { Call, Encoding } from '../encode/encoding.ts';
import { repeatsEndRightly } from '../encode/likely-repeats.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import {
  approvalsOf,
  type CallPoint,
  callsAndExitsOf,
  detours,
  type ExitPoint,
  exitsBetween,
  isFailure,
  type ReplayedCall,
  retriesByAnotherWay,
  tookPlace,
} from './between.ts';
import type { Candidate, Finding, Hazard } from './hazards.ts';
import { callsBefore, candidateOfPair, goesThroughAnew, isPayment, wasRetried } from './payments.ts';
import { titleOfCall, warning } from './words.ts';

/** How many earlier payments each payment is compared with. */
const MOST_COMPARED = 8;

/** With `keyFrom`, equal calls have one key, so the backend treats them as one payment. */
const mayBeCopy = (first: CallPoint, { tool }: CallPoint): boolean =>
  first.tool === tool && tool.tool.keyFrom.length === 0;

/** The condition that `second` is made in place of `first`, because of a failure. */
function replaces({ ctx, exits }: Encoding, first: Call, second: Call): Term {
  const { t } = ctx;
  if (first.node === second.node) return FALSE;
  const between = exitsBetween(exits, first, second);
  const isDetour = mayBeCopy(first, second) ? t.anyHappens(detours(between, first, second)) : FALSE;
  const isCopy =
    isDetour === FALSE
      ? FALSE
      : t.and(isDetour, t.not(t.anyHappens(approvalsOf(between, second))), equalValues(ctx, first.args, second.args));
  const isOtherWay = wasRetried(t, retriesByAnotherWay(between, first, second));
  return t.or(isCopy, t.and(isOtherWay, t.anyHappens(between.filter(isFailure))));
}

function candidatesIn(encoding: Encoding): Candidate[] {
  const { plan, ctx, calls, endings } = encoding;
  const { t } = ctx;
  const payments = calls.filter((call) => isPayment(plan, call));
  if (new Set(payments.map(({ node }) => node)).size < 2) return [];
  const successes = endings.filter(({ graph, status }) => graph === plan.root && status === 'succeeded');
  const succeeds = t.any(successes.map(({ when, turnsUnknown = FALSE }) => t.and(when, t.not(turnsUnknown))));
  const endRightly = t.all(repeatsEndRightly(encoding));

  function paysTwice(second: Call): Term {
    // Only the latest payment counts: one in between may be the repeat of the first, or its refund.
    const replacesLatest = callsBefore(payments, second, MOST_COMPARED).reduce(
      (earlier, first) => t.ite(first.ok, replaces(encoding, first, second), earlier),
      FALSE,
    );
    return t.and(goesThroughAnew(encoding, second), replacesLatest);
  }

  return [...grouped(payments, ({ path }) => path)].map(([path, own]) =>
    candidateOfPair(encoding, path, own, t.and(succeeds, endRightly, t.any(own.map(paysTwice)))),
  );
}

/** Returns the warning's message if the second payment was made in place of the first. */
function explain(plan: Plan, between: ExitPoint[], first: ReplayedCall, second: ReplayedCall): string | undefined {
  const [earlier, later] = [titleOfCall(plan, first), titleOfCall(plan, second)];
  if (between.some(isFailure) && retriesByAnotherWay(between, first, second).some(tookPlace))
    return `After ${earlier} went through and something else failed, the next try can go to ${later} instead. That is a new call and not a retry, so both are carried out. Choose between the two once, before the part that is tried again. Or try again only the step that failed.`;
  const isEqual = mayBeCopy(first, second) && canonicalJson(first.args) === canonicalJson(second.args);
  const [failure] = isEqual && approvalsOf(between, second).length === 0 ? detours(between, first, second) : [];
  if (!failure) return undefined;
  return `After ${earlier} went through, ${titleOfCall(plan, failure)} can leave by ${describePort(failure.node.source, failure.port)}, which leads to ${later} with the same values. That counts as a new call and not as a retry, so ${describeTool(second.tool.name)} is carried out twice. Lead the failure back to ${earlier} through a loop that only failures lead to, or try again only the step that failed. If both calls are meant, give each an argument of its own.`;
}

function findingsIn(plan: Plan, simulation: Simulation): Finding[] {
  if (simulation.result.status !== 'succeeded') return [];
  const { calls, exits } = callsAndExitsOf(plan, simulation);
  const payments = calls.filter((call) => call.port === 'ok' && isPayment(plan, call));
  return payments.flatMap((second) => {
    const [first] = callsBefore(payments, second, 1);
    if (!first || first.node === second.node || second.isRepeat) return [];
    const message = explain(plan, exitsBetween(exits, first, second), first, second);
    if (!message) return [];
    return {
      key: second.path,
      title: `${titleOfCall(plan, second)} is done as well as ${titleOfCall(plan, first)}`,
      diagnostic: warning(second.graph, 'retry-pays-anew', message, { node: second.node.id }),
    };
  });
}

/** After a failure, another node makes an irreversible call in place of one that went through, and the run succeeds. */
export const paysElsewhere: Hazard = { candidatesIn, findingsIn };
