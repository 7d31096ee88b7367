import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { argumentsSchema, templateSchema } from '../schemas/names.ts';
import { outcomeSchema } from '../schemas/status.ts';
import { commonKeys } from './common.ts';
import { defineKind } from './definition.ts';
import { expressionsBy, TEMPLATE } from './references.ts';

const schema = closed({
  ...commonKeys('end'),
  outcome: outcomeSchema,
  /** The run keeps this outcome even where it has made an irreversible call. */
  afterEffects: z.boolean().default(false),
  reply: templateSchema.optional(),
  output: argumentsSchema,
});

export const end = defineKind(schema, {
  flow: 'end',
  ports: () => [],
  successPort: false,
  references: () => ({ outcome: false, reply: TEMPLATE, output: expressionsBy(false) }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
