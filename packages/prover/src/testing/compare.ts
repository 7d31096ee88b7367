import { type Plan, runScenario } from '@interlock/engine';
import type { Proof } from '@interlock/shared';
import { Unrolling } from '../solve/unrolling.ts';
import type { Exploration } from './brute-force.ts';
import { resources, timeAllowed } from './resources.ts';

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
  const unrolling = Unrolling.open(plan, resources, 1);
  if (!unrolling) return ['there is no encoding'];
  const { encoding } = unrolling;
  const goalOf = (exit: string): Parameters<Unrolling['ask']>[0] =>
    encoding.ctx.t.any(encoding.exits.flatMap(({ path, port, when }) => (`${path}.${port}` === exit ? when : [])));
  // In a few graphs the search for invariants takes minutes. The exits are then checked with those found by then.
  unrolling.solver.queryTimeoutMs = timeAllowed(4000);
  while (unrolling.strengthen());
  const ruledOut = [...exits].filter((exit) => unrolling.solver.check([goalOf(exit)]) === 'unsat');
  unrolling.close();
  return ruledOut;
}
