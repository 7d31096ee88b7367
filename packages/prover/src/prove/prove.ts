import { type Plan, toolsOf } from '@interlock/engine';
import type { Proof, RuleVerdict } from '@interlock/shared';
import type { Workspace } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import { Stage } from '../solve/unrolling.ts';
import { findWarnings } from '../warnings/warnings.ts';
import { findExample } from '../witness/examples.ts';
import { counterexampleOf } from '../witness/script.ts';
import { explain } from './explain.ts';
import { type ListedRule, rulesOf } from './rules.ts';

const OUT_OF_TIME = 'The solver did not finish within its time limit.';
const TOO_LARGE = 'The graph is too large for the solver, with its subgraphs and nested loops spelt out.';
/** The part of the time that rules may not use, so that a hard rule cannot hide a run that stops midway or pays again. */
const SHARE_FOR_WARNINGS = 0.2;
/** Up to this depth, a solution that does not replay is a reason to look for a longer one. */
const DEEPEST_RETRY = 2;
/** A solution that leans on a summary may still be a run, since a scenario's last reply repeats. That is tried once. */
const DEPTH_OF_LUCK = 4;

/** Each is tried on the rules that those before it leave open. Short runs are far cheaper to search than invariants. */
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

/** The expressions outside the solver's theory that a term depends on. */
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
  return 'The solver could not rule out a run that breaks it, but none that it found does so when replayed. It may hinge on timing, a step limit or the rounding of doubles.';
}

/** `goDeeper` is set where another depth may settle it. */
function judge(
  stage: Stage,
  { id, guardsModel }: ListedRule,
  byInduction: boolean,
): RuleVerdict & { goDeeper?: boolean } {
  const { solver, encoding } = stage;
  const { plan, world } = encoding;
  const sites = encoding.checks.filter(({ rule }) => rule === id).map((check) => ({ ...check, when: check.blocks }));
  const goal = world.t.any(sites.map(({ when }) => when));
  const answer = stage.ask(goal, byInduction);
  if (answer === 'unsat') return { id, verdict: guardsModel ? 'enforced' : 'proved' };
  if (answer === 'unknown')
    return {
      id,
      verdict: 'unknown',
      reason: world.t.nonlinear
        ? `${OUT_OF_TIME} Products and quotients of two variables are hard for it.`
        : OUT_OF_TIME,
    };

  const isSummarised = answer === 'summarised';
  const isWorthTrying = !isSummarised || world.depth === DEPTH_OF_LUCK;
  const example = isWorthTrying
    ? findExample(solver, encoding, {
        name: `Breaks the rule ${id}`,
        goal: [goal],
        sites,
        attempts: isSummarised ? 1 : undefined,
        accept: ({ simulation: { result } }) => result.brokenRules.includes(id),
      })
    : undefined;
  if (!example) {
    const goDeeper = world.shortcuts.length > 0 && (isSummarised || world.depth <= DEEPEST_RETRY);
    return { id, verdict: 'unknown', reason: whyUnsettled(goal, isSummarised, world.depth), goDeeper };
  }
  return {
    id,
    verdict: 'broken',
    reason: explain(plan, example.simulation.events, id),
    counterexample: counterexampleOf(example),
  };
}

/** Gives each rule a verdict, at the least depth that settles it. */
export function prove(plan: Plan, { z3, msLeft: msLeftInAll }: Workspace): Proof {
  const canWrite = toolsOf(plan).some(({ tool }) => tool.effect !== 'read');
  let reservedMs = canWrite ? msLeftInAll() * SHARE_FOR_WARNINGS : 0;
  const msLeft = (): number => msLeftInAll() - reservedMs;
  const workspace = { z3, msLeft };
  const rules = rulesOf(plan);
  const verdicts = new Map<string, RuleVerdict>();
  let open = rules;
  let first: Stage | undefined;
  let tooDeep = Infinity;
  for (const { depth, byInduction = false } of ATTEMPTS) {
    if (open.length === 0 || depth >= tooDeep) continue;
    const stage = (depth === 1 && first) || Stage.open(plan, workspace, depth);
    if (!stage) {
      tooDeep = depth;
      continue;
    }
    first ??= stage;
    open = open.filter((rule, place, { length }) => {
      // One hard rule must leave time for the others, and for another way of going about it.
      stage.solver.patienceMs = msLeft() / Math.min(length - place + 0.5, 3);
      const { goDeeper, ...verdict } = judge(stage, rule, byInduction);
      const isCutOff = verdict.verdict === 'unknown' && (msLeft() <= 0 || verdict.reason?.startsWith(OUT_OF_TIME));
      // What a deeper search has found out is a better reason than that a later one got nowhere.
      if (verdict.verdict !== 'unknown' || !(isCutOff || byInduction)) verdicts.set(rule.id, verdict);
      else if (!verdicts.has(rule.id))
        verdicts.set(rule.id, msLeft() > 0 ? verdict : { ...verdict, reason: OUT_OF_TIME });
      return isCutOff ? stage.encoding.summaries.length > 0 : goDeeper;
    });
    if (stage !== first) stage.close();
  }
  const reason = msLeft() > 0 ? TOO_LARGE : OUT_OF_TIME;
  reservedMs = 0;
  const diagnostics = first ? findWarnings(first, workspace) : [];
  first?.close();
  return { rules: rules.map(({ id }) => verdicts.get(id) ?? { id, verdict: 'unknown', reason }), diagnostics };
}
