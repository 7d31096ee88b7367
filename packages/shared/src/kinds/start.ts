import { closed } from '../schemas/closed.ts';
import { commonKeys, required } from './common.ts';
import { defineKind } from './definition.ts';

const schema = closed({ ...commonKeys('start') });

export const start = defineKind(schema, {
  flow: 'start',
  ports: () => [required('next')],
  successPort: false,
  references: () => ({}),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
