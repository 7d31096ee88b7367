import { nameOfRuleAt, type Plan, toolsOf } from '@interlock/engine';
import type { Proof, RuleVerdict } from '@interlock/shared';
import type { Resources } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import { Unrolling } from '../solve/unrolling.ts';
import { findWarnings } from '../warnings/warnings.ts';
import { findExample } from '../witness/examples.ts';
import { counterexampleOf } from '../witness/script.ts';
import { explain } from './explain.ts';
import { type ListedRule, rulesOf } from './rules.ts';

const OUT_OF_TIME = 'The solver did not finish within its time limit.';
const TOO_LARGE = 'The graph is too large for the solver, with its subgraphs and nested loops spelt out.';
/** This share of the time is reserved for warnings, so that a hard rule cannot hide a hazard such as paying twice. */
const SHARE_FOR_WARNINGS = 0.2;
/** Up to this depth, a solution that does not replay is a reason to unroll further. */
const DEEPEST_RETRY = 2;
/** Solutions that use a summary are replayed at this depth. One may be real, as a scenario's last reply repeats. */
const DEPTH_TO_REPLAY_SUMMARIES = 4;

/** Each attempt works on the rules that are still undecided. Unrolling a little costs far less than induction. */
const ATTEMPTS: { depth: number; byInduction?: true }[] = [
  { depth: 1 },
  { depth: 2 },
  { depth: 4 },
  { depth: 1, byInduction: true },
  { depth: 8 },
  { depth: 24 },
  { depth: 64 },
  { depth: 8, byInduction: true },
  { depth: 200 },
];

/** Lists the opaque expressions that a goal depends on. */
function opaqueIn(goal: Term): string[] {
  const seen = new Set([goal]);
  for (const { args } of seen) for (const arg of args) seen.add(arg);
  return [...new Set([...seen].flatMap(({ opaque }) => opaque ?? []))];
}

function whyUnsettled(goal: Term, isSummarised: boolean, depth: number): string {
  if (isSummarised)
    return `No run breaks it within ${depth} rounds of a loop, items of a list or calls of a specialist, but it could not be proved for longer ones.`;
  const opaque = opaqueIn(goal).slice(0, 3);
  if (opaque.length > 0)
    return `It depends on what the solver cannot follow: ${opaque.join('; ')}. No run that breaks it was found.`;
  return 'The solver could not rule out a run that breaks it, but none that it found does so when replayed. It may hinge on timing, a step limit or the rounding of decimal numbers.';
}

/**
 * Decides one rule at one depth. The goal is that the rule blocks some run, so only `unsat` proves it, and only a
 * replayed example breaks it. `goDeeper` is set if a greater depth may decide the rule.
 */
function judge(
  unrolling: Unrolling,
  { id, guardsModel }: ListedRule,
  byInduction: boolean,
): RuleVerdict & { goDeeper?: boolean } {
  const { solver, encoding } = unrolling;
  const { plan, ctx } = encoding;
  const occurrences = encoding.checks
    .filter(({ rule }) => rule === id)
    .map((check) => ({ ...check, when: check.blocks }));
  const goal = ctx.t.anyHappens(occurrences);
  const answer = unrolling.ask(goal, byInduction);
  if (answer === 'unsat') return { id, verdict: guardsModel ? 'enforced' : 'proved' };
  if (answer === 'unknown')
    return {
      id,
      verdict: 'unknown',
      reason: ctx.t.nonlinear ? `${OUT_OF_TIME} Products and quotients of two variables are hard for it.` : OUT_OF_TIME,
    };

  const isSummarised = answer === 'summarised';
  const isWorthTrying = !isSummarised || ctx.depth === DEPTH_TO_REPLAY_SUMMARIES;
  const example = isWorthTrying
    ? findExample(solver, encoding, {
        name: `Breaks ${nameOfRuleAt(plan, id)}`,
        goal: [goal],
        occurrences,
        attempts: isSummarised ? 1 : undefined,
        accept: ({ simulation: { result } }) => result.brokenRules.includes(id),
      })
    : undefined;
  if (!example) {
    const goDeeper = ctx.approximations.length > 0 && (isSummarised || ctx.depth <= DEEPEST_RETRY);
    return { id, verdict: 'unknown', reason: whyUnsettled(goal, isSummarised, ctx.depth), goDeeper };
  }
  return {
    id,
    verdict: 'broken',
    reason: explain(plan, example, id),
    counterexample: counterexampleOf(example),
  };
}

/** Gives each rule a verdict at the least depth that decides it, and then looks for warnings. */
export function prove(plan: Plan, { z3, msLeft: msLeftInAll }: Resources): Proof {
  const canWrite = toolsOf(plan).some(({ tool }) => tool.effect !== 'read');
  let reservedMs = canWrite ? msLeftInAll() * SHARE_FOR_WARNINGS : 0;
  const msLeft = (): number => msLeftInAll() - reservedMs;
  const resources = { z3, msLeft };
  const rules = rulesOf(plan);
  const verdicts = new Map<string, RuleVerdict>();
  for (const { id, isQuota } of rules) if (isQuota) verdicts.set(id, { id, verdict: 'enforced' });
  let open = rules.filter(({ isQuota }) => !isQuota);
  let first: Unrolling | undefined;
  let tooDeep = Infinity;
  for (const { depth, byInduction = false } of ATTEMPTS) {
    if (open.length === 0 || depth >= tooDeep) continue;
    const unrolling = (depth === 1 && first) || Unrolling.open(plan, resources, depth);
    if (!unrolling) {
      tooDeep = depth;
      continue;
    }
    first ??= unrolling;
    open = open.filter((rule, place, { length }) => {
      // One hard rule must leave time for the others, and for another way of going about it.
      unrolling.solver.queryTimeoutMs = msLeft() / Math.min(length - place + 0.5, 3);
      const { goDeeper, ...verdict } = judge(unrolling, rule, byInduction);
      const isCutOff = verdict.verdict === 'unknown' && (msLeft() <= 0 || verdict.reason?.startsWith(OUT_OF_TIME));
      // An earlier attempt's reason for `unknown` says more than a later attempt's timeout, so it is kept.
      if (verdict.verdict !== 'unknown' || !(isCutOff || byInduction)) verdicts.set(rule.id, verdict);
      else if (!verdicts.has(rule.id))
        verdicts.set(rule.id, msLeft() > 0 ? verdict : { ...verdict, reason: OUT_OF_TIME });
      return isCutOff ? unrolling.encoding.summaries.length > 0 : goDeeper;
    });
    if (unrolling !== first) unrolling.close();
  }
  const reason = msLeft() > 0 ? TOO_LARGE : OUT_OF_TIME;
  reservedMs = 0;
  const diagnostics = first ? findWarnings(first, resources) : [];
  first?.close();
  return { rules: rules.map(({ id }) => verdicts.get(id) ?? { id, verdict: 'unknown', reason }), diagnostics };
}
