import { z } from 'zod';
import { closed } from '../document/closed.ts';
import { argumentsSchema, templateSchema } from '../document/names.ts';
import { outcomeSchema } from '../document/status.ts';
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
