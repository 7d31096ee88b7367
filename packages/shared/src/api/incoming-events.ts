import { z } from 'zod';
import { EVENT_LIMITS, EVENT_TEXT } from '../document/event.ts';
import { closed } from '../schemas/closed.ts';
import { nameSchema } from '../schemas/names.ts';
import { runModeSchema } from './resources.ts';

const text = (longest: number): z.ZodString =>
  z
    .string()
    .regex(/\S/, 'is blank')
    .max(longest, `is longer than ${longest} characters`)
    .refine((given) => EVENT_TEXT.test(given), 'has a control character');

/** An event as a backend sends it. */
export const incomingEventSchema = closed({
  name: nameSchema.max(EVENT_LIMITS.nameLength, `is longer than ${EVENT_LIMITS.nameLength} characters`),
  /** Says which `receive` the event is for, such as a payment's reference. */
  key: text(EVENT_LIMITS.keyLength),
  /** The sender's id for this event. An event counts once for each name and id, however often it is sent. */
  id: text(EVENT_LIMITS.idLength),
  /** The default is `{}`. */
  value: z.unknown().optional(),
  /** Only runs in this mode take the event. The default is `live`. */
  mode: runModeSchema.optional(),
});
export type IncomingEvent = z.infer<typeof incomingEventSchema>;

export const eventReceiptSchema = z.object({
  /** An event with this name and id was stored earlier, and this one changed nothing. */
  duplicate: z.boolean(),
  mode: runModeSchema,
});
export type EventReceipt = z.infer<typeof eventReceiptSchema>;
