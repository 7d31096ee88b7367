import { z } from 'zod';
import { diagnosticSchema } from '../document/diagnostic.ts';
import { scenarioSchema } from '../document/scenario.ts';

export const ruleVerdictSchema = z.object({
  /** The id of an author's rule, or `approval:tool` or `requires:tool`. Inside a subgraph it has the prefix `node/`. */
  id: z.string(),
  verdict: z.enum(['proved', 'enforced', 'broken', 'unknown']),
  /** Why the verdict is `unknown`, or for `broken` one sentence on what was skipped or went stale. */
  reason: z.string().optional(),
  /** For a `broken` rule, a scenario in which the engine has seen the rule block the run. */
  counterexample: scenarioSchema.optional(),
});
export type RuleVerdict = z.infer<typeof ruleVerdictSchema>;

export const proofSchema = z.object({
  rules: z.array(ruleVerdictSchema),
  /** The warnings that only the solver can find. */
  diagnostics: z.array(diagnosticSchema),
});
export type Proof = z.infer<typeof proofSchema>;
