import { templateSchema } from '../schemas/names.ts';
import { required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { TEMPLATE } from './references.ts';

const schema = schemaOfKind('say', { text: templateSchema });

export const say = defineLocalKind(schema, {
  flow: 'step',
  ports: () => [required('next')],
  successPort: false,
  references: () => ({ text: TEMPLATE }),
  says: ({ text }) => text,
  forks: false,
});
