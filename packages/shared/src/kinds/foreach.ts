import { closed } from '../schemas/closed.ts';
import { expressionSchema, fieldNameSchema, positiveIntSchema } from '../schemas/names.ts';
import { commonKeys, required } from './common.ts';
import { defineKind } from './definition.ts';
import { EXPRESSION, WRITTEN_FIELD } from './references.ts';

const schema = closed({
  ...commonKeys('foreach'),
  items: expressionSchema,
  as: fieldNameSchema,
  maxItems: positiveIntSchema,
  maxConcurrent: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const foreach = defineKind(schema, {
  flow: 'step',
  ports: () => [required('each')],
  successPort: false,
  references: () => ({ items: EXPRESSION, as: WRITTEN_FIELD }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: ({ maxConcurrent, as }) => ({ into: 'item', maxConcurrent, itemField: as }),
});
