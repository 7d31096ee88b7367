import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { argumentsSchema, templateSchema } from '../schemas/names.ts';
import { outcomeSchema } from '../schemas/status.ts';
import { identity, type Port } from './common.ts';

export const endSchema = closed({
  ...identity('end'),
  outcome: outcomeSchema,
  /** The run keeps this outcome even where it has made an irreversible call. */
  afterEffects: z.boolean().default(false),
  reply: templateSchema.optional(),
  output: argumentsSchema,
});

export const endPorts = (): Port[] => [];
