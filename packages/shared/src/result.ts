import { z } from 'zod';
import { statusSchema } from './document/status.ts';
import { problemSchema, usageSchema } from './events.ts';
import { jsonObjectSchema } from './json.ts';

export const runResultSchema = z.object({
  status: statusSchema,
  end: z.string().optional(),
  reply: z.string().optional(),
  output: jsonObjectSchema.optional(),
  /** The state outside any branch that is still open. */
  state: jsonObjectSchema,
  said: z.array(z.string()),
  entered: z.array(z.string()),
  /** Exits as `node.port`, in time order. */
  path: z.array(z.string()),
  /** Tool → how many of its calls ended `ok` or `unknown`. */
  calls: z.record(z.string(), z.int()),
  /** Node → the arguments of its last call. */
  args: z.record(z.string(), jsonObjectSchema),
  brokenRules: z.array(z.string()),
  problem: problemSchema.optional(),
  elapsedMs: z.number(),
  usage: usageSchema,
});
export type RunResult = z.infer<typeof runResultSchema>;
