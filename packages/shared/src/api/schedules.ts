import { z } from 'zod';
import { amountsSchema } from '../runs/events.ts';
import { actorSchema } from '../schemas/access.ts';
import { jsonObjectSchema } from '../schemas/json.ts';
import { runModeSchema } from './resources.ts';

export const timingSchema = z.object({
  cron: z.string().trim().max(200).describe('Minute, hour, day of the month, month and day of the week.'),
  timeZone: z.string().trim().max(100).describe('An IANA name, such as `Asia/Kolkata`.'),
});
export type Timing = z.infer<typeof timingSchema>;

export const scheduleRequestSchema = z.strictObject({
  ...timingSchema.shape,
  input: z.unknown().optional().describe("The graph's inputs by name. A secret is refused."),
});
export type ScheduleRequest = z.infer<typeof scheduleRequestSchema>;

/** Occurrences that are missed in a row are counted up to this number. */
export const MOST_COUNTED = 1000;

/** What came of one occurrence or, if they were missed, of several in a row. */
export const occurrenceSchema = z.object({
  at: z.number(),
  outcome: z.enum(['starting', 'started', 'missed', 'failed']),
  runId: z.string().optional(),
  /** Why no run could be started. */
  reason: z.string().optional(),
  count: z.int().describe(`How many occurrences this stands for. ${MOST_COUNTED} means that many or more.`),
  until: z.number().describe('The last of them that was counted.'),
});
export type Occurrence = z.infer<typeof occurrenceSchema>;

export const scheduleSchema = timingSchema.extend({
  id: z.string(),
  graphId: z.string(),
  input: jsonObjectSchema,
  amounts: amountsSchema,
  mode: runModeSchema.describe('The mode that its runs had when it was set. A run in the other mode is not started.'),
  setBy: actorSchema.describe('Who counts as the starter of its runs.'),
  paused: z.boolean(),
  next: z.array(z.number()).describe('Its next occurrences. It has none while it is paused.'),
  recent: z.array(occurrenceSchema).describe('Its latest occurrences, newest first.'),
  problem: z.string().optional().describe('Why a run could not be started now.'),
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** Says what came of an occurrence, without its time. */
export function describeOccurrence({ outcome, count, reason }: Occurrence): string {
  if (outcome === 'failed') return `Could not start: ${reason}`;
  if (outcome !== 'missed') return outcome === 'started' ? 'Started' : 'Starting';
  if (count === 1) return 'Missed';
  return `Missed ${count}${count === MOST_COUNTED ? ' or more' : ''} in a row`;
}
