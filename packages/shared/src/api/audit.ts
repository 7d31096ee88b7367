import { z } from 'zod';
import { actorSchema } from '../schemas/access.ts';
import { jsonObjectSchema } from '../schemas/json.ts';

export const auditEntrySchema = z.object({
  /** The id increases with each entry. */
  id: z.int(),
  at: z.number(),
  who: actorSchema,
  /** `subject.verb`, such as `version.published` or `interrupt.answered`. */
  action: z.string(),
  graphId: z.string().optional(),
  /** The published version that the entry concerns, or that its run ran. */
  version: z.int().optional(),
  runId: z.string().optional(),
  detail: jsonObjectSchema,
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;
