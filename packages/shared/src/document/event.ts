import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { jsonSchema } from '../schemas/json.ts';
import { valueSchemaSchema } from '../schemas/value-schema.ts';

/** An event that a backend sends, and a `receive` node waits for. A run's own events are `RunEvent`s. */
export const eventDefinitionSchema = closed({
  description: z.string().default(''),
  schema: valueSchemaSchema.default({}),
  example: jsonSchema.optional(),
});

export type EventDocument = z.input<typeof eventDefinitionSchema>;
export type EventDefinition = z.output<typeof eventDefinitionSchema>;
