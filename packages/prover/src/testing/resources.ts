import { compile, type Plan } from '@interlock/engine';
import type { Resources } from '../smt/solver.ts';
import { loadZ3 } from '../smt/z3.ts';

/** Runs Z3 in the test's own thread, with a clock that never runs out. */
export const resources: Resources = { z3: await loadZ3(), msLeft: () => 240_000 };

/** A longer search, with `INTERLOCK_SEEDS`, has ten times as long for each graph. */
export const timeAllowed = (ms: number): number => (process.env.INTERLOCK_SEEDS ? 10 * ms : ms);

/** Gives the solver a time limit, as a user's proof has. A rule that it does not decide in time is unknown. */
export function resourcesFor(ms: number): Resources {
  const end = Date.now() + timeAllowed(ms);
  return { ...resources, msLeft: () => end - Date.now() };
}

export function planOf(document: unknown): Plan {
  const { plan, diagnostics } = compile(document);
  if (!plan) throw new Error(diagnostics[0]?.message);
  return plan;
}
