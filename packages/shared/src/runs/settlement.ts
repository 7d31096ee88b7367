import { z } from 'zod';

/** What really became of the effects that left a run `unknown`, as someone found out afterwards. */
export const settlementSchema = z.object({
  outcome: z.enum(['happened', 'did_not_happen', 'partly_happened']),
  note: z.string().max(2000).optional().describe('How it is known, such as the reference on a statement.'),
  by: z.string().min(1),
  at: z.number(),
});
export type Settlement = z.infer<typeof settlementSchema>;
