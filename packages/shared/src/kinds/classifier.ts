import { z } from 'zod';
import { closed } from '../document/closed.ts';
import { expressionSchema, foreignNameSchema, nameSchema } from '../document/names.ts';
import { identity, optional, type Port, required } from './common.ts';

export const classifierSchema = closed({
  ...identity('classifier'),
  text: expressionSchema,
  intents: z
    .array(closed({ port: nameSchema, description: z.string().optional(), examples: z.array(z.string()).default([]) }))
    .default([]),
  model: foreignNameSchema.optional(),
  threshold: z.number().min(0).max(1).optional(),
});

export function classifierPorts({ intents = [] }: z.input<typeof classifierSchema>): Port[] {
  return [...intents.map(({ port }) => required(port)), optional('unsure', 'no_result')];
}
