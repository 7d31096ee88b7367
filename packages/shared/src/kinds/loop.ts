import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema } from '../schemas/names.ts';
import { commonKeys, optional, required } from './common.ts';
import { defineKind } from './definition.ts';
import { refersTo } from './references.ts';

const schema = closed({ ...commonKeys('loop'), max: z.int().min(0), resetBy: nameSchema.optional() });

export const loop = defineKind(schema, {
  flow: 'loop',
  ports: () => [required('again'), optional('exhausted', 'exhausted')],
  successPort: false,
  references: () => ({ resetBy: refersTo('node') }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
