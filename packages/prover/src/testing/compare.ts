import { type Plan, runScenario } from '@interlock/engine';
import type { Proof } from '@interlock/shared';
import { Stage } from '../solve/unrolling.ts';
import type { Exploration } from './brute-force.ts';
import { workspace } from './workspace.ts';

/** What a proof claims that the engine contradicts. */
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

/** The exits that the engine took and the encoding rules out, with its summaries and their invariants. */
export function exitsRuledOut(plan: Plan, { exits }: Exploration): string[] {
  const stage = Stage.open(plan, workspace, 1);
  if (!stage) return ['there is no encoding'];
  const { encoding } = stage;
  const goalOf = (exit: string): Parameters<Stage['ask']>[0] =>
    encoding.world.t.any(encoding.exits.flatMap(({ path, port, when }) => (`${path}.${port}` === exit ? when : [])));
  while (stage.strengthen());
  const ruledOut = [...exits].filter((exit) => stage.solver.check([goalOf(exit)]) === 'unsat');
  stage.close();
  return ruledOut;
}
