import type { Plan } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import { type Resources, shareOf } from '../smt/solver.ts';
import { Unrolling } from '../solve/unrolling.ts';
import { HazardSearch } from './hazards.ts';
import { impossibleRules } from './impossible-rule.ts';
import { neverHappens } from './never-happens.ts';
import { paysAgain } from './pays-again.ts';
import { paysElsewhere } from './pays-elsewhere.ts';
import { retryPaysAnew } from './retry-pays-anew.ts';
import { skipsOtherSecret, skipsPayment } from './skips-payment.ts';
import { staleReads } from './stale-read.ts';
import { stopsMidway } from './stops-midway.ts';

const HAZARDS = [stopsMidway, paysAgain, skipsPayment, skipsOtherSecret, retryPaysAnew, paysElsewhere];

/** The time limit of each optional search. These seldom find anything important, and would delay every answer. */
const MOST_MS_FOR_EXTRAS = 5000;

/**
 * The depths after the first. Each is tried only if a hazard may lie in rounds that are not yet unrolled, and the
 * previous depth had at most `mostTerms` terms. Unlike a time limit, a size limit is the same on a busy machine.
 */
const DEEPER: { depth: number; mostTerms: number; triesLongRuns?: true; isExtra?: true }[] = [
  { depth: 2, mostTerms: Infinity },
  { depth: 4, mostTerms: 5000, triesLongRuns: true },
  { depth: 16, mostTerms: 3000, isExtra: true },
];

/** A specialist may need many calls to meet all that a payment `requires`, so one search unrolls this many. */
const MOST_MODEL_CALLS = 8;

const shareForExtra = (resources: Resources): Resources => shareOf(resources, MOST_MS_FOR_EXTRAS);

function openUnrolling(
  plan: Plan,
  resources: Resources,
  depth: number,
  mostModelCalls?: number,
): Unrolling | undefined {
  const unrolling = Unrolling.open(plan, resources, depth, mostModelCalls);
  // One hard query must leave time for the others.
  if (unrolling) unrolling.solver.queryTimeoutMs = resources.msLeft() / 4;
  return unrolling;
}

/** Short runs may take all the time that is left, so that a busy machine finds the same hazards in a small graph. */
function findHazards(first: Unrolling, manyCalls: Unrolling | undefined, resources: Resources): Diagnostic[] {
  const searches = HAZARDS.map((hazard) => new HazardSearch(hazard));
  let open = searches.filter((search) => search.search(first, false));
  if (manyCalls) for (const search of open) search.search(manyCalls, false);
  let terms = 0;
  for (const { depth, mostTerms, triesLongRuns = false, isExtra } of DEEPER) {
    if (open.length === 0 || terms > mostTerms) break;
    const unrolling = openUnrolling(first.encoding.plan, isExtra ? shareForExtra(resources) : resources, depth);
    if (!unrolling) break;
    terms = unrolling.encoding.ctx.t.size;
    open = open.filter((search) => search.search(unrolling, triesLongRuns));
    unrolling.close();
  }
  return searches.flatMap(({ found }) => [...found.values()]);
}

/** Finds the warnings that need a solver. `first` is the plan at depth 1. */
export function findWarnings(first: Unrolling, resources: Resources): Diagnostic[] {
  const { plan, exchanges } = first.encoding;
  const hasModelCalls = exchanges.some(({ calls }) => calls.length > 0);
  const manyCalls = hasModelCalls ? openUnrolling(plan, resources, 1, MOST_MODEL_CALLS) : undefined;
  first.solver.queryTimeoutMs = resources.msLeft() / 4;
  const found = [
    ...findHazards(first, manyCalls, resources),
    ...impossibleRules(first, manyCalls),
    ...staleReads(first),
  ];
  manyCalls?.close();
  const { msLeft } = shareForExtra(resources);
  first.solver.queryTimeoutMs = msLeft() / 4;
  return [...found, ...neverHappens(first, () => msLeft() <= 0)];
}
