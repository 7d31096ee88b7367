import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema } from '../schemas/names.ts';
import { identity, optional, type Port, required } from './common.ts';

export const loopSchema = closed({ ...identity('loop'), max: z.int().min(0), resetBy: nameSchema.optional() });

export const loopPorts = (): Port[] => [required('again'), optional('exhausted', 'exhausted')];
