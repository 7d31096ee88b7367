import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, nameSchema } from '../schemas/names.ts';
import { commonKeys, required } from './common.ts';
import { defineKind } from './definition.ts';
import { EXPRESSION, listOf, OWN_PORT, objectOf } from './references.ts';

const schema = closed({
  ...commonKeys('router'),
  cases: z.array(closed({ port: nameSchema, when: expressionSchema })).default([]),
});

export const router = defineKind(schema, {
  flow: 'step',
  ports: ({ cases = [] }) => [...cases.map(({ port }) => required(port)), required('otherwise')],
  successPort: false,
  references: () => ({ cases: listOf(objectOf({ port: OWN_PORT, when: EXPRESSION })) }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
