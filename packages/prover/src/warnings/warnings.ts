import type { Plan } from '@interlock/engine';
import type { Diagnostic } from '@interlock/shared';
import type { Workspace } from '../smt/solver.ts';
import { Stage } from '../solve/unrolling.ts';
import { HazardSearch } from './hazards.ts';
import { impossibleRules } from './impossible-rule.ts';
import { neverHappens } from './never-happens.ts';
import { paysAgain } from './pays-again.ts';
import { paysElsewhere } from './pays-elsewhere.ts';
import { retryPaysAnew } from './retry-pays-anew.ts';
import { skipsOtherSecret, skipsPayment } from './skips-payment.ts';
import { stopsMidway } from './stops-midway.ts';

const HAZARDS = [stopsMidway, paysAgain, skipsPayment, skipsOtherSecret, retryPaysAnew, paysElsewhere];

/** The time for each search that seldom finds anything that matters, and that would hold up every answer. */
const MOST_MS_FOR_EXTRAS = 5000;

/**
 * The depths after the first. Each is encoded only while a hazard may lie in the rounds that are not yet spelt out, and
 * while the depth before it has at most `mostTerms`. A limit on size, unlike one on time, is the same on a busy machine.
 */
const DEEPER: { depth: number; mostTerms: number; triesLongRuns?: true; isExtra?: true }[] = [
  { depth: 2, mostTerms: Infinity },
  { depth: 4, mostTerms: 5000, triesLongRuns: true },
  { depth: 16, mostTerms: 3000, isExtra: true },
];

/** A specialist may need many calls to meet all that a payment `requires`, so one stage spells out this many. */
const MOST_MODEL_CALLS = 8;

/** The same workspace with half of its time, and no more than an extra search may have. */
function shareForExtra({ z3, msLeft }: Workspace): Workspace {
  const reserved = msLeft() - Math.min(msLeft() / 2, MOST_MS_FOR_EXTRAS);
  return { z3, msLeft: () => msLeft() - reserved };
}

function openStage(plan: Plan, workspace: Workspace, depth: number, mostModelCalls?: number): Stage | undefined {
  const stage = Stage.open(plan, workspace, depth, mostModelCalls);
  // One hard question must leave time for the others.
  if (stage) stage.solver.patienceMs = workspace.msLeft() / 4;
  return stage;
}

/** Short runs may take all the time that is left, so that a busy machine finds the same hazards in a small graph. */
function findHazards(first: Stage, longVisits: Stage | undefined, workspace: Workspace): Diagnostic[] {
  const searches = HAZARDS.map((hazard) => new HazardSearch(hazard));
  let open = searches.filter((search) => search.search(first, false));
  if (longVisits) for (const search of open) search.search(longVisits, false);
  let terms = 0;
  for (const { depth, mostTerms, triesLongRuns = false, isExtra } of DEEPER) {
    if (open.length === 0 || terms > mostTerms) break;
    const stage = openStage(first.encoding.plan, isExtra ? shareForExtra(workspace) : workspace, depth);
    if (!stage) break;
    terms = stage.encoding.world.t.size;
    open = open.filter((search) => search.search(stage, triesLongRuns));
    stage.close();
  }
  return searches.flatMap(({ found }) => [...found.values()]);
}

/** The warnings that take a solver. `first` is the plan at the least depth. */
export function findWarnings(first: Stage, workspace: Workspace): Diagnostic[] {
  const { plan, exchanges } = first.encoding;
  const hasModelCalls = exchanges.some(({ calls }) => calls.length > 0);
  const longVisits = hasModelCalls ? openStage(plan, workspace, 1, MOST_MODEL_CALLS) : undefined;
  first.solver.patienceMs = workspace.msLeft() / 4;
  const found = [...findHazards(first, longVisits, workspace), ...impossibleRules(first, longVisits)];
  longVisits?.close();
  const { msLeft } = shareForExtra(workspace);
  first.solver.patienceMs = msLeft() / 4;
  return [...found, ...neverHappens(first, () => msLeft() <= 0)];
}
