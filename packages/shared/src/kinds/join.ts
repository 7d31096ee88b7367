import { closed } from '../schemas/closed.ts';
import { commonKeys, optional, required } from './common.ts';
import { defineKind } from './definition.ts';

const schema = closed({ ...commonKeys('join') });

export const join = defineKind(schema, {
  flow: 'join',
  ports: () => [required('ok'), optional('partial', 'failed'), optional('unknown', 'unknown')],
  successPort: 'ok',
  references: () => ({}),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
