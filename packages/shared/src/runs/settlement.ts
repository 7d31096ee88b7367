import { z } from 'zod';

/** A person's record of what really became of the calls that left a run `unknown`. */
export const settlementSchema = z.object({
  outcome: z.enum(['happened', 'did_not_happen', 'partly_happened']),
  note: z.string().max(2000).optional().describe('How it is known, such as the reference on a statement.'),
  by: z.string().min(1),
  at: z.number(),
});
export type Settlement = z.infer<typeof settlementSchema>;
