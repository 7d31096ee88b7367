import { compile, type Plan } from '@interlock/engine';
import type { Resources } from '../smt/solver.ts';
import { loadZ3 } from '../smt/z3.ts';

/** Runs Z3 in the test's own thread, with a clock that never runs out. */
export const resources: Resources = { z3: await loadZ3(), msLeft: () => 240_000 };

export function planOf(document: unknown): Plan {
  const { plan, diagnostics } = compile(document);
  if (!plan) throw new Error(diagnostics[0]?.message);
  return plan;
}
