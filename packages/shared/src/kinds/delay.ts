import { expressionSchema } from '../schemas/names.ts';
import { required } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import { EXPRESSION } from './references.ts';

/** A delay has exactly one of the two keys, which the compiler checks. */
const schema = schemaOfKind('delay', { for: expressionSchema.optional(), until: expressionSchema.optional() });

export const delay = defineKind(schema, {
  flow: 'step',
  ports: () => [required('next')],
  successPort: 'next',
  references: () => ({ for: EXPRESSION, until: EXPRESSION }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
