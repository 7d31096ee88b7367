import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, nameSchema } from '../schemas/names.ts';
import { identity, type Port, required } from './common.ts';

export const routerSchema = closed({
  ...identity('router'),
  cases: z.array(closed({ port: nameSchema, when: expressionSchema })).default([]),
});

export function routerPorts({ cases = [] }: z.input<typeof routerSchema>): Port[] {
  return [...cases.map(({ port }) => required(port)), required('otherwise')];
}
