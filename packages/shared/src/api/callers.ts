import { z } from 'zod';
import { budgetSchema } from '../kinds/common.ts';
import { openInterruptSchema, usageSchema } from '../runs/events.ts';
import { onBehalfOfSchema } from '../schemas/access.ts';
import { jsonObjectSchema } from '../schemas/json.ts';
import { statusSchema } from '../schemas/status.ts';
import { runModeSchema, runViewSchema } from './resources.ts';

/** What a caller needs in order to come back for a run. Times are milliseconds since 1970. */
export const runHandleSchema = z.object({
  estimate: z
    .object({ ms: z.number(), runs: z.int() })
    .optional()
    .describe('The median time from start to end, waits included, of the latest `runs` of this graph that ended.'),
  pollMs: z.int().optional().describe('When to ask again. Absent once the run has ended.'),
  deadline: z.number().optional().describe("When the caller's budget of time stops the run."),
  expiresAt: z.number().optional().describe('The run can be read at least until then. Absent where runs are kept.'),
});
export type RunHandle = z.infer<typeof runHandleSchema>;

export const handledRunSchema = runViewSchema.extend({ handle: runHandleSchema });
export type HandledRun = z.infer<typeof handledRunSchema>;

/** The body of a webhook, which says that a run has asked a question, is reminding of one or has ended. */
export const runNoticeSchema = z.object({
  id: z.string(),
  type: z.enum(['run.waiting', 'run.reminder', 'run.ended']),
  timestamp: z.string(),
  data: z.object({
    runId: z.string(),
    graphId: z.string(),
    revision: z.int(),
    mode: runModeSchema,
    standIns: runViewSchema.shape.standIns,
    status: statusSchema,
    cause: runViewSchema.shape.cause,
    irreversible: z
      .literal(true)
      .optional()
      .describe("The run has made an irreversible call, or may have. The run's `effects` say which."),
    undoFailed: z
      .literal(true)
      .optional()
      .describe("A write that had to be undone still stands, or may. The run's `effects` say which."),
    seq: z.int().describe("That of the run's latest event. Of two notices, the one with the higher is the later."),
    end: z.string().optional(),
    interrupts: z.array(openInterruptSchema.pick({ id: true, node: true, role: true, deadline: true })),
    reminded: z.array(z.string()).optional().describe('The ids of the interrupts that this notice is a reminder of.'),
    usage: usageSchema,
  }),
});
export type RunNotice = z.infer<typeof runNoticeSchema>;

export const chatMessageSchema = z
  .strictObject({
    id: z.string().min(1).max(255).describe("The channel's id of the message. A repeat gets the first one's reply."),
    text: z.string().trim().min(1).optional().describe('What the user typed.'),
    choice: z.string().optional().describe('The `id` of a choice that the user was shown, and picked.'),
    value: jsonObjectSchema.optional().describe('The fields that the choice asks for.'),
    input: jsonObjectSchema.optional().describe('Further inputs, for a message that starts a run.'),
    budget: budgetSchema.optional().describe('For a message that starts a run.'),
    onBehalfOf: onBehalfOfSchema.optional(),
  })
  .refine(({ text, choice }) => text === undefined || choice === undefined, 'Give "text" or "choice", not both')
  .refine(({ value, choice }) => value === undefined || choice !== undefined, 'Give "value" only with a "choice"');
export type ChatMessage = z.infer<typeof chatMessageSchema>;

const chatQuestionSchema = z.object({
  text: z.string(),
  shows: jsonObjectSchema.describe('What the user is asked about. A channel must show it beside the choices.'),
  takesText: z.boolean(),
  choices: z.array(
    z.object({
      id: z.string(),
      port: z.string(),
      label: z.string(),
      fields: jsonObjectSchema.optional().describe('The JSON Schema of its `value`.'),
    }),
  ),
});
export type ChatQuestion = z.infer<typeof chatQuestionSchema>;

export const chatReplySchema = z.object({
  said: z
    .array(z.string())
    .describe(
      'What the assistant has said since the last reply, with its questions, and what a run that ended unknown has done.',
    ),
  refusal: z.string().optional().describe('Why the message changed nothing, in words for the user.'),
  question: chatQuestionSchema.optional().describe('What the user is to answer next.'),
  waitingFor: z.string().optional().describe('The role of somebody else whose answer the run waits for.'),
  resumesAt: z.number().optional().describe('When the first delay that the run waits in ends.'),
  run: handledRunSchema
    .pick({ id: true, status: true, cause: true, usage: true, budget: true, handle: true })
    .optional(),
});
export type ChatReply = z.infer<typeof chatReplySchema>;
