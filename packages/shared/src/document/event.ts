import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { jsonSchema } from '../schemas/json.ts';
import { valueSchemaSchema } from '../schemas/value-schema.ts';

/** The most characters in an event's name, key and id, and the most bytes in its value as JSON. */
export const EVENT_LIMITS = { nameLength: 256, keyLength: 256, idLength: 256, valueBytes: 256 * 1024 } as const;

/** An event's key and id have no control character and no half of a surrogate pair, which a database would change. */
export const EVENT_TEXT = /^[^\p{Cc}\p{Cs}]*$/u;

/** An event that a backend sends, and a `receive` node waits for. A run's own events are `RunEvent`s. */
export const eventDefinitionSchema = closed({
  description: z.string().default(''),
  schema: valueSchemaSchema.default({}),
  example: jsonSchema.optional(),
});

export type EventDocument = z.input<typeof eventDefinitionSchema>;
export type EventDefinition = z.output<typeof eventDefinitionSchema>;
