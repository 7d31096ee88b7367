import { z } from 'zod';
import { closed } from '../document/closed.ts';
import { nameSchema } from '../document/names.ts';
import { identity, optional, type Port, required } from './common.ts';

export const loopSchema = closed({ ...identity('loop'), max: z.int().min(0), resetBy: nameSchema.optional() });

export const loopPorts = (): Port[] => [required('again'), optional('exhausted', 'exhausted')];
