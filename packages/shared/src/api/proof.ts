import { z } from 'zod';
import { diagnosticSchema } from '../document/diagnostic.ts';
import { scenarioSchema } from '../document/scenario.ts';

export const ruleVerdictSchema = z.object({
  /** A designer's id, `approval:tool` or `requires:tool`; inside a subgraph, `node/` stands before it. */
  id: z.string(),
  verdict: z.enum(['proved', 'enforced', 'broken', 'unknown']),
  /** For `unknown`: why. For `broken`: one sentence on what was skipped or went stale. */
  reason: z.string().optional(),
  /** For `broken`: a scenario in which the engine has seen this rule block the run. */
  counterexample: scenarioSchema.optional(),
});
export type RuleVerdict = z.infer<typeof ruleVerdictSchema>;

export const proofSchema = z.object({
  rules: z.array(ruleVerdictSchema),
  /** The warnings that take a solver. */
  diagnostics: z.array(diagnosticSchema),
});
export type Proof = z.infer<typeof proofSchema>;
