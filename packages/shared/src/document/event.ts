import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { jsonSchema } from '../schemas/json.ts';
import { valueSchemaSchema } from '../schemas/value-schema.ts';

export const EVENT_LIMITS = {
  nameLength: 256,
  keyLength: 256,
  idLength: 256,
  /** The size of the value as JSON. */
  valueBytes: 256 * 1024,
  /** An event is kept for at least this long, and a repeat of it is recognised for as long as it is kept. */
  keptMs: 7 * 86_400_000,
} as const;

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
