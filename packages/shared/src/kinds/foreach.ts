import { closed } from '../schemas/closed.ts';
import { expressionSchema, fieldNameSchema, positiveIntSchema } from '../schemas/names.ts';
import { identity, type Port, required } from './common.ts';

export const foreachSchema = closed({
  ...identity('foreach'),
  items: expressionSchema,
  as: fieldNameSchema,
  maxItems: positiveIntSchema,
  maxConcurrent: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const foreachPorts = (): Port[] => [required('each')];
