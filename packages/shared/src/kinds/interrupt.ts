import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { fieldListSchema, foreignNameSchema, nameSchema, positiveIntSchema, templateSchema } from '../schemas/names.ts';
import { identity, optional, type Port, required, settlesSchema } from './common.ts';

export const interruptSchema = closed({
  ...identity('interrupt'),
  question: templateSchema,
  shows: fieldListSchema,
  writes: fieldListSchema,
  edits: fieldListSchema,
  choices: z.array(closed({ port: nameSchema, label: z.string().optional(), writes: fieldListSchema })).default([]),
  authorizes: z.array(nameSchema).default([]),
  settles: settlesSchema,
  role: foreignNameSchema.optional(),
  notBy: z.array(nameSchema).default([]),
  timeoutMs: positiveIntSchema.optional(),
});

export function interruptPorts({ choices = [], timeoutMs }: z.input<typeof interruptSchema>): Port[] {
  return [
    required('approved'),
    ...choices.map(({ port }) => required(port)),
    optional('rejected', 'refused'),
    ...(timeoutMs === undefined ? [] : [optional('expired', 'refused')]),
  ];
}
