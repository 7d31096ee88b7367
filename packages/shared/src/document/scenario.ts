import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { jsonObjectSchema, jsonSchema } from '../schemas/json.ts';
import { durationSchema } from '../schemas/names.ts';
import { finalStatusSchema, statusSchema } from '../schemas/status.ts';

const scriptedCallSchema = closed({
  tool: z.string(),
  args: jsonObjectSchema.optional(),
  port: z.string(),
  value: jsonSchema.optional(),
  approved: z.boolean().optional(),
});

/** The `by` of an answer that a service gives. */
export const SERVICE = 'service';

export const replySchema = closed({
  port: z.string(),
  value: jsonSchema.optional(),
  message: z.string().optional(),
  afterMs: durationSchema.optional(),
  /** An outage between this reply and the run's next step. */
  downMs: durationSchema.optional(),
  /** Who answers a question. It is a different person each time unless given, and `service` is no person. */
  by: z.string().optional(),
  transient: z.boolean().optional(),
  calls: z.array(scriptedCallSchema).optional(),
});

export const expectationSchema = closed({
  status: statusSchema,
  cause: finalStatusSchema,
  end: z.string(),
  visits: z.array(z.string()),
  avoids: z.array(z.string()),
  calls: z.record(z.string(), z.int().min(0)),
  args: z.record(z.string(), jsonObjectSchema),
  state: jsonObjectSchema,
  output: jsonObjectSchema,
  reply: z.string(),
  said: z.array(z.string()),
  brokenRules: z.array(z.string()),
  elapsedMs: durationSchema,
}).partial();

export const scenarioSchema = closed({
  name: z.string(),
  input: jsonObjectSchema.optional(),
  startAt: z.string().meta({ format: 'date-time' }).optional(),
  cancelAfterMs: durationSchema.optional(),
  /** For each quota, what earlier runs have taken of it. */
  used: z.record(z.string(), z.number().min(0)).optional(),
  replies: z.record(z.string(), z.array(replySchema)).optional(),
  expect: expectationSchema.optional(),
});

export type ScriptedCall = z.infer<typeof scriptedCallSchema>;
export type Reply = z.infer<typeof replySchema>;
export type Expectation = z.infer<typeof expectationSchema>;
export type Scenario = z.infer<typeof scenarioSchema>;
