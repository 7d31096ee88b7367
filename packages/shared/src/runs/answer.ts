import { z } from 'zod';
import { jsonSchema } from '../schemas/json.ts';

export const answerSchema = z.strictObject({
  port: z.string(),
  value: jsonSchema.optional(),
  message: z.string().optional(),
});
export type Answer = z.infer<typeof answerSchema>;
