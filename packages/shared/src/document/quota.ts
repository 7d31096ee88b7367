import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, nameSchema, positiveIntSchema } from '../schemas/names.ts';

export const quotaSchema = closed({
  tools: z.array(nameSchema).min(1),
  /** What a call takes. Without it, each call takes 1. */
  amount: expressionSchema.optional(),
  /** Each value of this has a count of its own. */
  by: expressionSchema.optional(),
  max: z.number().min(0),
  /** With a window, all runs in it are counted. Without one, only this run is. */
  windowMs: positiveIntSchema.optional(),
});

export type Quota = z.infer<typeof quotaSchema>;
