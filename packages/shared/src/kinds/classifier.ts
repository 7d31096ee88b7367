import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, foreignNameSchema, nameSchema } from '../schemas/names.ts';
import { identity, optional, type Port, required } from './common.ts';

const texts = z.array(z.string()).default([]);

/** `tests` and `offTopicTests` are tried in the editor, and never learnt from. */
export const classifierSchema = closed({
  ...identity('classifier'),
  text: expressionSchema,
  intents: z
    .array(closed({ port: nameSchema, description: z.string().optional(), examples: texts, tests: texts }))
    .default([]),
  offTopicTests: texts,
  model: foreignNameSchema.optional(),
  threshold: z.number().min(0).max(1).optional(),
});

export function classifierPorts({ intents = [] }: z.input<typeof classifierSchema>): Port[] {
  return [...intents.map(({ port }) => required(port)), optional('unsure', 'no_result')];
}
