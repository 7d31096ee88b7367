import { z } from 'zod';
import { nameSchema } from '../schemas/names.ts';
import { optional, required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { refersTo } from './references.ts';

const schema = schemaOfKind('loop', { max: z.int().min(0), resetBy: nameSchema.optional() });

export const loop = defineLocalKind(schema, {
  flow: 'loop',
  ports: () => [required('again'), optional('exhausted', 'exhausted', 'failure')],
  successPort: false,
  references: () => ({ resetBy: refersTo('node') }),
  says: false,
  forks: false,
});
