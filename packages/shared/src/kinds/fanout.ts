import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema, positiveIntSchema } from '../schemas/names.ts';
import { identity, type Port, required } from './common.ts';

export const fanoutSchema = closed({
  ...identity('fanout'),
  branches: z.array(nameSchema).default([]),
  maxConcurrent: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export function fanoutPorts({ branches = [] }: z.input<typeof fanoutSchema>): Port[] {
  return branches.map(required);
}
