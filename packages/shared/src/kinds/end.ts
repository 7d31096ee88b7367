import { z } from 'zod';
import { argumentsSchema, templateSchema } from '../schemas/names.ts';
import { outcomeSchema } from '../schemas/status.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { expressionsBy, TEMPLATE } from './references.ts';

const schema = schemaOfKind('end', {
  outcome: outcomeSchema,
  /** The run keeps this outcome even where it has made an irreversible call. */
  afterEffects: z.boolean().default(false),
  reply: templateSchema.optional(),
  output: argumentsSchema,
});

export const end = defineLocalKind(schema, {
  flow: 'end',
  ports: () => [],
  successPort: false,
  references: () => ({ outcome: false, reply: TEMPLATE, output: expressionsBy(false) }),
  says: false,
  forks: false,
});
