import { z } from 'zod';
import { runModeSchema } from './resources.ts';

export const quotaQuerySchema = z.strictObject({
  by: z.string().min(1).optional().describe('Gives only the count of this value of `by`, such as a customer’s id.'),
  limit: z.int().min(1).max(1000).optional().describe('How many counts are listed for each quota. By default 20.'),
});
export type QuotaQuery = z.infer<typeof quotaQuerySchema>;

/** What is left of a quota that has a window. */
export const quotaUsageSchema = z.object({
  name: z.string(),
  mode: runModeSchema,
  max: z.number(),
  windowMs: z.int(),
  by: z.string().optional().describe('The expression that tells the counts apart, if there are several.'),
  currency: z.string().optional().describe('Set if the amounts are money, in this currency’s minor unit.'),
  counts: z
    .array(z.object({ by: z.string().optional(), used: z.number(), left: z.number() }))
    .describe('Fullest first. A count is listed only while something is taken of it, and a secret `by` is left out.'),
  hasMore: z.boolean(),
});
export type QuotaUsage = z.infer<typeof quotaUsageSchema>;
