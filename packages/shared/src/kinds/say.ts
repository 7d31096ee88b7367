import { closed } from '../schemas/closed.ts';
import { templateSchema } from '../schemas/names.ts';
import { commonKeys, required } from './common.ts';
import { defineKind } from './definition.ts';
import { TEMPLATE } from './references.ts';

const schema = closed({ ...commonKeys('say'), text: templateSchema });

export const say = defineKind(schema, {
  flow: 'step',
  ports: () => [required('next')],
  successPort: false,
  references: () => ({ text: TEMPLATE }),
  calls: false,
  awaits: false,
  asks: false,
  says: ({ text }) => text,
  model: false,
  forks: false,
});
