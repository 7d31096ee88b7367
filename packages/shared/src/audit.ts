import { z } from 'zod';
import { jsonObjectSchema } from './json.ts';

/** Who did something, as they were named at the time. */
export const actorSchema = z.object({ id: z.string(), name: z.string(), kind: z.enum(['local', 'person', 'service']) });
export type Actor = z.infer<typeof actorSchema>;

export const auditEntrySchema = z.object({
  /** Rises with each entry. */
  id: z.int(),
  at: z.number(),
  who: actorSchema,
  /** `subject.verb`, such as `version.published` or `interrupt.answered`. */
  action: z.string(),
  graphId: z.string().optional(),
  /** The published version that it concerns, or that its run ran. */
  version: z.int().optional(),
  runId: z.string().optional(),
  detail: jsonObjectSchema,
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;
