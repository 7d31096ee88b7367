import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, nameSchema } from '../schemas/names.ts';
import { required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { EXPRESSION, listOf, OWN_PORT, objectOf } from './references.ts';

const schema = schemaOfKind('router', {
  cases: z.array(closed({ port: nameSchema, when: expressionSchema })).default([]),
});

export const router = defineLocalKind(schema, {
  flow: 'step',
  ports: ({ cases = [] }) => [...cases.map(({ port }) => required(port)), required('otherwise')],
  successPort: false,
  references: () => ({ cases: listOf(objectOf({ port: OWN_PORT, when: EXPRESSION })) }),
  says: false,
  forks: false,
});
