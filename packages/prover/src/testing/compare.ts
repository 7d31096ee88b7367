import { type Plan, runScenario } from '@interlock/engine';
import type { Proof } from '@interlock/shared';
import type { Term } from '../smt/terms.ts';
import { Unrolling } from '../solve/unrolling.ts';
import type { Exploration } from './brute-force.ts';
import { resourcesFor, timeAllowed } from './resources.ts';

/** Lists the claims of a proof that the engine contradicts. */
export function falsehoods(
  plan: Plan,
  { rules, diagnostics }: Proof,
  { blockedBy, applied, exits, calls }: Exploration,
): string[] {
  const listed = new Set(rules.map(({ id }) => id));
  return [
    ...[...blockedBy].flatMap((id) => (listed.has(id) ? [] : `${id} has no verdict`)),
    ...rules.flatMap(({ id, verdict, counterexample }) => {
      if (verdict === 'broken')
        return counterexample && runScenario(plan, counterexample).passed ? [] : `${id} does not replay`;
      return verdict !== 'unknown' && blockedBy.has(id) ? `${id} is not ${verdict}` : [];
    }),
    ...diagnostics.flatMap(({ code, subgraph, node, port, tool, rule = '', message, counterexample }) => {
      if (counterexample) return runScenario(plan, counterexample).passed ? [] : `${code} does not replay`;
      const happens =
        code === 'impossible-rule' ? calls.has(`${node} ${tool}`) : exits.has(`${node}.${port}`) || applied.has(rule);
      return !subgraph && happens ? message : [];
    }),
  ];
}

/** Lists the exits that the engine took but that the encoding, with its invariants, says are impossible. */
export function exitsRuledOut(plan: Plan, { exits }: Exploration): string[] {
  const unrolling = Unrolling.open(plan, resourcesFor(240_000), 1);
  if (!unrolling) return ['there is no encoding'];
  const { encoding, solver } = unrolling;
  const { t } = encoding.ctx;
  const goalOf = (exit: string): Term =>
    t.any(encoding.exits.flatMap(({ path, port, when }) => (`${path}.${port}` === exit ? when : [])));
  // Invariants can take minutes to find, and speak only of summarised rounds. So an exit that needs none is settled first.
  const noSummary = t.not(t.any(encoding.summaries.map(({ active }) => active)));
  const open = [...exits].filter((exit) => solver.check([goalOf(exit), noSummary]) !== 'sat');
  // If the search runs out of time, the other exits are checked with the invariants that were found before.
  solver.queryTimeoutMs = timeAllowed(4000);
  while (open.length > 0 && unrolling.strengthen());
  const ruledOut = open.filter((exit) => solver.check([goalOf(exit)]) === 'unsat');
  unrolling.close();
  return ruledOut;
}
