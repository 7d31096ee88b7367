import type { Plan, Simulation } from '@interlock/engine';
import { describeTool, nameOfRuleAt } from '@interlock/engine';
import type { EventOf, RunEffect } from '@interlock/shared';
import { quoted, spaced } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import { locate, portAt, titleAt } from '../common/locate.ts';
import { mostSteps } from '../encode/analysis.ts';
import type { Encoding, Ending } from '../encode/encoding.ts';
import { countHappening, less } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { Candidate, Finding, Hazard } from './hazards.ts';
import { warning } from './words.ts';

const STEP_LIMIT = 'step limit';
/** A run that reaches a higher step limit takes too long to replay. */
const MOST_STEPS_REPLAYED = 100_000;
/** This many of the outermost loops and batches are tried for a run that goes on until the step limit. */
const MOST_SUMMARIES_TRIED = 3;

const keyOf = (how: 'fails' | 'blocked' | 'ends', path: string): string => `${how} ${path}`;

function stepLimitCandidates({ plan, ctx: { t }, steps, summaries, fullBatches }: Encoding, wrote: Term): Candidate[] {
  const { maxSteps } = plan.graph.limits;
  if (maxSteps > MOST_STEPS_REPLAYED || mostSteps(plan, plan.root) <= maxSteps) return [];
  const isOver = steps.length > maxSteps ? less(t, t.number(maxSteps), countHappening(t, steps)) : FALSE;
  return [isOver, ...summaries.slice(-MOST_SUMMARIES_TRIED).map(({ goesOn }) => goesOn)].map((goal) => ({
    key: STEP_LIMIT,
    goal: t.and(wrote, goal),
    possible: TRUE,
    softConstraints: fullBatches,
  }));
}

function candidatesIn(encoding: Encoding): Candidate[] {
  const { ctx, calls, endings } = encoding;
  const { t } = ctx;
  const writes = calls.filter(({ tool }) => tool.tool.effect !== 'read');
  if (writes.length === 0) return [];
  const irreversible = writes.filter(({ tool }) => tool.tool.effect === 'irreversible');
  const [wrote, paid] = [t.any(writes.map(({ ok }) => ok)), t.any(irreversible.map(({ ok }) => ok))];

  const howOf = ({ status, turnsUnknown }: Ending): Parameters<typeof keyOf>[0] =>
    turnsUnknown ? 'ends' : status === 'blocked' ? 'blocked' : 'fails';
  const places = grouped(endings, (ending) => keyOf(howOf(ending), ending.path));
  const atEndings = [...places].map(([key, occurrences]): Candidate => {
    const endsSo = t.any(
      occurrences.map(({ when, turnsUnknown = TRUE, inDoubt = FALSE }) => t.and(when, turnsUnknown, t.not(inDoubt))),
    );
    const hasActed = occurrences.some((occurrence) => howOf(occurrence) === 'fails') ? wrote : paid;
    // The write may happen in a round that is not unrolled.
    const mayHaveActed = hasActed === FALSE ? FALSE : t.or(hasActed, ...encoding.summaries.map(({ active }) => active));
    return { key, occurrences, goal: t.and(endsSo, hasActed), possible: t.and(endsSo, mayHaveActed) };
  });
  return [...atEndings, ...stepLimitCandidates(encoding, wrote)];
}

/** Names a call by its tool node. A specialist makes many calls, so there the tool is named instead. */
function titleOfCall(plan: Plan, { node, tool }: RunEffect): string {
  return locate(plan, node).node?.definition.calls === 'tool' ? titleAt(plan, node) : `a call of ${describeTool(tool)}`;
}

function findingAt(plan: Plan, key: string, path: string, message: string, port?: string): Finding {
  const { graph, node } = locate(plan, path);
  const place = { node: node?.id, ...(port && { port }) };
  return {
    key,
    title: `Stops midway at ${titleAt(plan, path)}`,
    diagnostic: warning(graph, 'stops-midway', message, place),
  };
}

/** Describes a run that stopped at a failing expression, an invalid value or the step limit. */
function stopped(plan: Plan, { result: { status, cause, problem } }: Simulation, write: RunEffect): Finding {
  const { node = '', message = '' } = problem ?? {};
  const done = titleOfCall(plan, write);
  const leaves = write.undone ? 'and has to undo its work' : 'with its work half finished';
  if ((cause ?? status) === 'exhausted') {
    const words = `After ${done} is done, the run can reach its limit of ${plan.graph.limits.maxSteps} steps and stop ${leaves}. Raise the most steps in a run, or allow fewer rounds or items.`;
    return findingAt(plan, STEP_LIMIT, node, words);
  }
  const advice =
    node === write.node && locate(plan, node).node?.definition.calls === 'tool'
      ? 'Save only what always fits its field, or say in the tool’s result what it can give.'
      : `Work this out before ${done}, or narrow the values that can get here.`;
  const words = `After ${done} is done, the run can stop at ${titleAt(plan, node)} ${leaves}. ${message} ${advice}`;
  return findingAt(plan, keyOf('fails', node), node, words);
}

/** Describes a run whose status became `unknown` so as not to hide an irreversible call. `exit` is its last exit. */
function turned(plan: Plan, { result }: Simulation, payment: RunEffect, exit: EventOf<'node.left'>): Finding {
  const { cause, end, problem, brokenRules } = result;
  const done = titleOfCall(plan, payment);
  const outcome = 'the run ends “unknown”, and a person has to settle it';
  if (brokenRules.length > 0) {
    const node = problem?.node ?? exit.node;
    const words = `After ${done} is done, the run can be blocked at ${titleAt(plan, node)} by ${nameOfRuleAt(plan, brokenRules[0] ?? '')}. Then ${outcome}. Make sure of what the rule needs before ${done}.`;
    return findingAt(plan, keyOf('blocked', node), node, words);
  }
  const leaves = `After ${done} is done, ${titleAt(plan, exit.node)} can leave by ${portAt(plan, exit.node, exit.port)}`;
  const way = end === undefined ? 'which leads nowhere' : `to ${titleAt(plan, end)}`;
  const advice = `Lead it to an end that says what happened${end === undefined ? '' : ', or let that end stand even after an irreversible call, if it may follow finished work'}.`;
  const words = `${leaves}, ${way}. The status ${quoted(spaced(cause ?? ''))} would say that nothing was done, so ${outcome}. ${advice}`;
  return findingAt(plan, keyOf('ends', end ?? exit.node), exit.node, words, exit.port);
}

function findingsIn(plan: Plan, simulation: Simulation): Finding[] {
  const { status, cause, end, effects } = simulation.result;
  const exit = simulation.events.filter((event) => event.type === 'node.left').findLast(({ scope }) => !scope);
  const done = effects.filter(({ outcome, undoes }) => outcome === 'ok' && !undoes);
  const payment = done.findLast(({ effect }) => effect === 'irreversible');
  const write = payment ?? done.findLast(({ undone }) => !undone) ?? done.at(-1);
  if (!write || !exit) return [];
  const isStop = end === undefined && exit.to !== undefined && ['failed', 'exhausted'].includes(cause ?? status);
  if (isStop) return [stopped(plan, simulation, write)];
  const isInDoubt = effects.some(
    ({ effect, outcome, confirmed }) => effect === 'irreversible' && outcome === 'unknown' && !confirmed,
  );
  return cause && payment && !isInDoubt ? [turned(plan, simulation, payment, exit)] : [];
}

/** A run can stop with a write done, or have its status turned into `unknown` by a call that is not in doubt. */
export const stopsMidway: Hazard = { candidatesIn, findingsIn };
