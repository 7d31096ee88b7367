import { z } from 'zod';
import { closed } from '../document/closed.ts';
import {
  argumentsSchema,
  fieldListSchema,
  fieldNameSchema,
  foreignNameSchema,
  nameSchema,
  positiveIntSchema,
  templateSchema,
} from '../document/names.ts';
import { budgetSchema, identity, outcomePorts, type Port } from './common.ts';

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
  model: foreignNameSchema.optional(),
  role: foreignNameSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const specialistPorts = (): Port[] => outcomePorts();
