import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, nameSchema, ruleIdSchema } from '../schemas/names.ts';

const oneOrMore = z.union([nameSchema, z.array(nameSchema).min(1)], { error: 'must be a name or a list of names' });

export const ruleSchema = closed({
  id: ruleIdSchema,
  description: z.string().optional(),
  at: closed({ tool: oneOrMore.optional(), node: oneOrMore.optional(), end: z.literal(true).optional() })
    .refine((at) => [at.tool, at.node, at.end].filter((place) => place !== undefined).length === 1, {
      error: 'needs exactly one of "tool", "node" and "end"',
    })
    .meta({ oneOf: [{ required: ['tool'] }, { required: ['node'] }, { required: ['end'] }] }),
  when: expressionSchema.optional(),
  require: expressionSchema,
});

export type Rule = z.infer<typeof ruleSchema>;
