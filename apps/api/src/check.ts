import { compile, fingerprint } from '@interlock/engine';
import { diagnosticSchema } from '@interlock/shared';
import { z } from 'zod';

export const checkReportSchema = z.object({
  ok: z.boolean(),
  /** Null where the document has errors. */
  fingerprint: z.string().nullable(),
  diagnostics: z.array(diagnosticSchema),
  /** Verdicts on rules. Rules are enforced in every run but not proved here, so there are none. */
  rules: z.array(z.object({ id: z.string(), verdict: z.string() })),
});
export type CheckReport = z.infer<typeof checkReportSchema>;

/** What both `interlock check` and `POST /api/check` say of a document. */
export function checkDocument(document: unknown): CheckReport {
  const { plan, diagnostics } = compile(document);
  return { ok: plan !== undefined, fingerprint: plan ? fingerprint(plan) : null, diagnostics, rules: [] };
}
