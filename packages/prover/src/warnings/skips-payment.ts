import type { Plan, Simulation } from '@interlock/engine';
import { describePort, describeTool } from '@interlock/engine';
import { grouped } from '../common/grouped.ts';
import { titleOf } from '../common/locate.ts';
import type { Call, Encoding } from '../encode/encoding.ts';
import { agreeOn } from '../encode/likely-repeats.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import {
  type CallPoint,
  callsAndExitsOf,
  type ExitPoint,
  exitsBetween,
  isFailure,
  loopRetries,
  type ReplayedCall,
  signsOfNewWork,
  tookPlace,
} from './between.ts';
import type { Candidate, Finding, Hazard } from './hazards.ts';
import { candidateOfPair, isPayment, wasRetried } from './payments.ts';
import { titleOfCall, warning } from './words.ts';

/** With `keyFrom`, the designer has said which calls are one payment, and the backend is told the same. */
const mayBeSkipped = (plan: Plan, call: CallPoint): boolean =>
  call.tool.tool.keyFrom.length === 0 && isPayment(plan, call);

/** Returns the candidates at which the engine takes a call for a repeat, although `seemsNew` holds for it. */
function candidatesWhere(encoding: Encoding, seemsNew: (first: Call, second: Call) => Term): Candidate[] {
  const { plan, ctx, calls, repeats } = encoding;
  const { t } = ctx;
  const payments = calls.filter((call) => mayBeSkipped(plan, call));
  const isSkipped = (second: Call): Term => {
    const repeat = repeats().get(second);
    if (!repeat) return FALSE;
    const pairs = [...repeat.firsts].filter(([first, isIt]) => isIt !== FALSE && isPayment(plan, first));
    const follows = t.any(pairs.map(([first, isIt]) => t.and(isIt, seemsNew(first, second))));
    return t.and(second.ok, repeat.hasPossibleOutcome, follows);
  };
  return [...grouped(payments, ({ path }) => path)].map(([path, own]) =>
    candidateOfPair(encoding, path, own, t.any(own.map(isSkipped))),
  );
}

/**
 * The condition that the second call is no retry. Either nothing failed in between, or the run moved on from the first
 * call without going round a retry loop.
 */
function isNoRetry({ ctx: { t }, exits }: Encoding, first: Call, second: Call): Term {
  const between = exitsBetween(exits, first, second);
  const hasFailed = t.anyHappens(between.filter(isFailure));
  const isOver = t.or(first.ok, t.anyHappens(signsOfNewWork(between, first, second)));
  return t.or(t.not(hasFailed), t.and(isOver, t.not(wasRetried(t, loopRetries(between, first)))));
}

function differsInSecret({ ctx }: Encoding, first: Call, second: Call): Term {
  const isSame = (name: string): Term => agreeOn(ctx, first, second, name);
  return first.path === second.path ? FALSE : ctx.t.not(ctx.t.all([...second.tool.secretArgs].map(isSame)));
}

/** A payment that a replayed run skipped: `second` was taken for a repeat of `first`, and got its result unsent. */
interface Skip {
  first: ReplayedCall;
  second: ReplayedCall;
  between: ExitPoint[];
}

function skipsIn(plan: Plan, simulation: Simulation): Skip[] {
  const { calls, exits } = callsAndExitsOf(plan, simulation);
  const latest = new Map<string, ReplayedCall>();
  return calls.flatMap((second) => {
    const first = latest.get(second.key);
    latest.set(second.key, second);
    if (!first || !second.isRepeat || second.port !== 'ok') return [];
    if (!isPayment(plan, first) || !mayBeSkipped(plan, second)) return [];
    return { first, second, between: exitsBetween(exits, first, second) };
  });
}

/** Says why the second call seems to be new, and what to do if it is a retry. Returns undefined if it seems a retry. */
function whyNoRetry({ first, second, between }: Skip): { reason: string; ifRetry: string } | undefined {
  const cameRound = loopRetries(between, first).some(tookPlace);
  const ifRetry =
    'If it is a retry, lead the failure back to the same node, through a loop that only failures lead to.';
  if (!cameRound && first.port === 'ok') return { reason: 'the run has moved on after a failure', ifRetry };
  const isNewWork = !cameRound && signsOfNewWork(between, first, second).length > 0;
  if (!isNewWork && between.some(isFailure)) return undefined;
  if (first.port !== 'ok') return { reason: 'the run has moved on without learning how the first call ended', ifRetry };
  const answer = between.findLast(({ node, port }) => node.ports.get(port)?.unwired && port !== 'expired');
  const way = answer
    ? `${titleOf(answer.graph, answer.node.id)} left by ${describePort(answer.node.source, answer.port)}`
    : 'a loop came round';
  return {
    reason: `the first call went through and all that happened is that ${way}`,
    ifRetry: 'If only one is meant, do not let that port lead back to it once it is done.',
  };
}

function findingOf(plan: Plan, { first, second }: Skip, reason: string, ifRetry: string): Finding {
  const { graph, node, path, tool } = second;
  const title = titleOfCall(plan, second);
  const earlier = first.path === path ? 'its own earlier call' : titleOfCall(plan, first);
  const secrets = tool.secretArgs.size > 0 ? ' Secret arguments are not compared.' : '';
  const message = `${title} can be taken for a retry of ${earlier} with the same values, although ${reason}.${secrets} Then ${describeTool(tool.name)} is carried out once, and the run goes on as if it had been done twice. If each call is meant to be new, give it an argument that differs, such as the number of the instalment; if that is a reference from outside, have the tool tell requests apart by it. ${ifRetry}`;
  return {
    key: path,
    title: `${title} is skipped`,
    diagnostic: warning(graph, 'skips-payment', message, { node: node.id }),
  };
}

/** A tool node's irreversible call is taken for a repeat, although the graph seems to mean a new one. */
export const skipsPayment: Hazard = {
  candidatesIn: (encoding) => candidatesWhere(encoding, (first, second) => isNoRetry(encoding, first, second)),
  findingsIn: (plan, simulation) =>
    skipsIn(plan, simulation).flatMap((skip) => {
      const why = whyNoRetry(skip);
      return why ? findingOf(plan, skip, why.reason, why.ifRetry) : [];
    }),
};

/**
 * A call is taken for a repeat of another node's call, although its secret arguments differ. A replay masks secrets, so
 * only the solver's goal can say that they differ, and this needs a search of its own.
 */
export const skipsOtherSecret: Hazard = {
  candidatesIn(encoding) {
    const { t } = encoding.ctx;
    if (!encoding.calls.some(({ tool }) => tool.secretArgs.size > 0 && tool.tool.effect === 'irreversible')) return [];
    return candidatesWhere(encoding, (first, second) =>
      t.and(differsInSecret(encoding, first, second), t.not(isNoRetry(encoding, first, second))),
    );
  },
  findingsIn: (plan, simulation) =>
    skipsIn(plan, simulation).flatMap((skip) => {
      const { first, second } = skip;
      if (first.path === second.path || second.tool.secretArgs.size === 0 || whyNoRetry(skip)) return [];
      const ifRetry = 'If it is a retry, lead it back to the same node through a loop.';
      return findingOf(plan, skip, 'it is given another secret', ifRetry);
    }),
};
