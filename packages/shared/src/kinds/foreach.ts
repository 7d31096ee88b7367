import { expressionSchema, fieldNameSchema, positiveIntSchema } from '../schemas/names.ts';
import { required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { EXPRESSION, WRITTEN_FIELD } from './references.ts';

const schema = schemaOfKind('foreach', {
  items: expressionSchema,
  as: fieldNameSchema,
  maxItems: positiveIntSchema,
  maxConcurrent: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const foreach = defineLocalKind(schema, {
  flow: 'step',
  ports: () => [required('each')],
  successPort: false,
  references: () => ({ items: EXPRESSION, as: WRITTEN_FIELD }),
  says: false,
  forks: ({ maxConcurrent, as }) => ({ into: 'item', maxConcurrent, itemField: as }),
});
