import { z } from 'zod';
import { closed } from './closed.ts';
import { jsonSchema } from './json.ts';
import { DEFAULTS } from './limits.ts';
import {
  argumentsSchema,
  durationSchema,
  expressionSchema,
  foreignNameSchema,
  nameSchema,
  positiveIntSchema,
} from './names.ts';
import { valueSchemaSchema } from './value-schema.ts';

export const toolEffectSchema = z.enum(['read', 'write', 'irreversible']);
export type ToolEffect = z.infer<typeof toolEffectSchema>;

const requirementSchema = closed({
  tool: nameSchema,
  same: z.array(foreignNameSchema).default([]),
  where: expressionSchema.optional(),
  withinMs: positiveIntSchema.optional(),
});

export const toolSchema = closed({
  description: z.string().default(''),
  effect: toolEffectSchema,
  connection: nameSchema,
  operation: foreignNameSchema.optional(),
  input: valueSchemaSchema.default({}),
  output: valueSchemaSchema.default({}),
  example: jsonSchema.optional(),
  emptyWhen: expressionSchema.optional(),
  timeoutMs: positiveIntSchema.default(DEFAULTS.toolTimeoutMs),
  retry: closed({ attempts: positiveIntSchema.default(1), backoffMs: durationSchema.default(0) }).prefault({}),
  idempotent: z.boolean().default(false),
  /** How long the backend remembers a key, counted from the first attempt. */
  idempotentForMs: positiveIntSchema.default(DEFAULTS.idempotentForMs),
  keyFrom: z.array(foreignNameSchema).default([]),
  verify: closed({ tool: nameSchema, args: argumentsSchema, always: z.boolean().default(false) }).optional(),
  concurrencySafe: z.boolean().default(false),
  requires: z.array(requirementSchema).default([]),
  undo: closed({ tool: nameSchema, args: argumentsSchema }).optional(),
  /** How long after its rules were checked a call may still be sent for the first time. */
  sendWithinMs: positiveIntSchema.optional(),
  approvalWaivedWhen: expressionSchema.optional(),
});

export type ToolDocument = z.input<typeof toolSchema>;
export type Tool = z.output<typeof toolSchema>;
