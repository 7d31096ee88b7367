import { z } from 'zod';
import { diagnosticSchema } from '../document/diagnostic.ts';
import { scenarioSchema } from '../document/scenario.ts';
import { ruleVerdictSchema } from './proof.ts';

export const checkReportSchema = z.object({
  /** There are no errors, and every rule is `proved` or `enforced`. */
  ok: z.boolean(),
  /** The fingerprint is null if the document has errors. */
  fingerprint: z.string().nullable(),
  diagnostics: z.array(diagnosticSchema),
  /** The list is empty if the document has errors. */
  rules: z.array(ruleVerdictSchema),
});
export type CheckReport = z.infer<typeof checkReportSchema>;

export const coverReportSchema = z.object({
  /** The generated scenarios, each of which passes. */
  scenarios: z.array(scenarioSchema),
  /** The ports, as `node.port`, that no run can take. */
  impossible: z.array(z.string()),
  /** The ports that no scenario takes, although a run perhaps could. */
  missed: z.array(z.string()),
  /** Set if the search was cut short. */
  caveat: z.string().optional(),
});
export type CoverReport = z.infer<typeof coverReportSchema>;

const changeSchema = z.object({
  type: z.enum(['added', 'removed', 'changed']),
  part: z.enum(['node', 'edge', 'field', 'tool', 'event', 'rule', 'quota', 'subgraph', 'setting']),
  /** The name of the part. An edge is named `from.port`. */
  name: z.string(),
  /** The names that lead to the subgraph concerned; absent for the document itself. */
  subgraph: z.array(z.string()).optional(),
  message: z.string(),
});
export type Change = z.infer<typeof changeSchema>;

export const diffReportSchema = z.object({
  /** Whether the two graphs are known to behave alike in every run. */
  same: z.boolean(),
  /** The edits that can affect a run. */
  changes: z.array(changeSchema),
  /** Scenarios on which the two graphs differ. Each name says how, and `expect` is what the new graph does. */
  examples: z.array(scenarioSchema),
  /** Why the two graphs may differ in ways that no example shows. */
  caveat: z.string().optional(),
});
export type DiffReport = z.infer<typeof diffReportSchema>;
