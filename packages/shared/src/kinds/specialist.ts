import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import {
  argumentsSchema,
  fieldListSchema,
  fieldNameSchema,
  foreignNameSchema,
  nameSchema,
  positiveIntSchema,
  templateSchema,
} from '../schemas/names.ts';
import { budgetSchema, identity, outcomePorts, type Port } from './common.ts';

/** The tool by which a model gives its answer. The hyphen keeps it apart from any tool of a graph. */
export const ANSWER_TOOL = 'final-answer';

/** What an answer must pass, beside the schemas of its fields. */
const checksSchema = closed({
  /** Fields in `writes` that may not be blank. */
  required: z.array(fieldNameSchema),
  /** The `reads` and `tools` that give the retrieved text. While there is none, it refuses to answer. */
  context: z.array(nameSchema),
  /** Fields in `writes` whose quotes must occur in the retrieved text. */
  quotes: z.array(fieldNameSchema),
  /** Words that say that a tool ran. An answer may use them only if it did. */
  claims: z.array(closed({ tool: nameSchema, phrases: z.array(z.string()).default([]) })),
}).partial();

export const specialistSchema = closed({
  ...identity('specialist'),
  instructions: templateSchema,
  reads: z.array(z.union([z.literal('transcript'), fieldNameSchema])).default([]),
  writes: fieldListSchema,
  tools: z
    .array(
      z.union([
        nameSchema,
        closed({ tool: nameSchema, bind: argumentsSchema }),
        closed({ graph: nameSchema, bind: argumentsSchema, budget: budgetSchema.default({}) }),
      ]),
    )
    .default([]),
  budget: budgetSchema.default({}),
  maxTools: positiveIntSchema.optional(),
  maxConcurrent: positiveIntSchema.optional(),
  checks: checksSchema.optional(),
  model: foreignNameSchema.optional(),
  role: foreignNameSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const specialistPorts = (): Port[] => outcomePorts();
