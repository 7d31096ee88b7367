import { z } from 'zod';
import { jsonObjectSchema } from '../schemas/json.ts';
import { callPortSchema, finalStatusSchema, statusSchema } from '../schemas/status.ts';
import { toolEffectSchema } from '../schemas/tool.ts';
import { amountsSchema, problemSchema, runEventSchema, usageSchema } from './events.ts';

const allowanceSchema = z.object({ steps: z.int(), tokens: z.int(), ms: z.int() }).partial();

/** The budget that a run's caller gave, and what was left of it at the run's latest step. */
const budgetAccountSchema = z.object({ given: allowanceSchema, left: allowanceSchema });
export type BudgetAccount = z.infer<typeof budgetAccountSchema>;

/** A call that is not a read. */
export const runEffectSchema = z.object({
  node: z.string(),
  /** The label that its tool node had when the call was made. A specialist's call has none. */
  label: z.string().optional(),
  tool: z.string(),
  effect: toolEffectSchema.exclude(['read']),
  /** The arguments, with secrets masked. */
  args: jsonObjectSchema,
  amounts: amountsSchema,
  key: z.string(),
  /** The port by which the call ended, or `pending` until it has. */
  outcome: z.enum([...callPortSchema.exclude(['empty']).options, 'pending']),
  message: z.string().optional(),
  /** The call tries an earlier one again, with the same key. The two are one payment. */
  repeat: z.literal(true).optional(),
  /** The call ended `ok` or `unknown` without being sent, because it is a repeat or could not be told from one. */
  unsent: z.literal(true).optional(),
  /** The call ended `unknown`, but a repeat or a node that `settles` its tool has since shown that it happened. */
  confirmed: z.literal(true).optional(),
  /** Set on an undo: the key of the write that it takes back. */
  undoes: z.string().optional(),
  /** The write has been taken back, by its undo or by the graph's own call of the undo tool. */
  undone: z.literal(true).optional(),
  /** Why the write still stands, or may, although it had to be undone. */
  notUndone: z.string().optional(),
});
export type RunEffect = z.infer<typeof runEffectSchema>;

export const runResultSchema = z.object({
  status: statusSchema,
  cause: finalStatusSchema
    .optional()
    .describe('The status that the run would have had, where an irreversible call turned it into `unknown`.'),
  end: z.string().optional(),
  reply: z.string().optional(),
  output: jsonObjectSchema.optional(),
  /** The fields, without the writes of branches that are still open. */
  state: jsonObjectSchema,
  said: z.array(z.string()),
  entered: z.array(z.string()),
  /** Exits as `node.port`, in time order. */
  path: z.array(z.string()),
  /** For each tool, how many of its calls ended `ok` or `unknown`. */
  calls: z.record(z.string(), z.int()),
  /** For each node, the arguments of its last call. */
  args: z.record(z.string(), jsonObjectSchema),
  effects: z.array(runEffectSchema).describe('Each call that is not a read, in the order in which they started.'),
  brokenRules: z.array(z.string()),
  problem: problemSchema.optional(),
  elapsedMs: z.number(),
  aheadMs: z
    .number()
    .optional()
    .describe("How far the run's clock, which its events are on, is ahead of the server's, as after a skipped delay."),
  usage: usageSchema,
  budget: budgetAccountSchema.optional(),
});
export type RunResult = z.infer<typeof runResultSchema>;

/** A scenario as it went with real models. `failures` are the ways in which it differs from what was expected. */
export const trialSchema = z.object({
  name: z.string(),
  passed: z.boolean(),
  failures: z.array(z.string()),
  result: runResultSchema,
  events: z.array(runEventSchema),
});
export type Trial = z.infer<typeof trialSchema>;
