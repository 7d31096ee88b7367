import { z } from 'zod';
import type { Actor } from '../schemas/access.ts';
import { jsonSchema } from '../schemas/json.ts';

export const answerSchema = z.strictObject({
  port: z.string(),
  value: jsonSchema.optional(),
  message: z.string().optional(),
});
export type Answer = z.infer<typeof answerSchema>;

/** Which of a sandbox's people answers, on a server that has no accounts. Its own user is the first. */
export const asPersonSchema = z
  .int()
  .min(1)
  .max(1000)
  .describe('In a sandbox run without accounts, answers as this person. You are person 1.');

export const sandboxPerson = (number: number): Actor =>
  number === 1
    ? { id: 'local', name: 'Local user', kind: 'person' }
    : { id: `local-${number}`, name: `Person ${number}`, kind: 'person' };
