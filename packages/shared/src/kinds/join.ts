import { optional, required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';

const schema = schemaOfKind('join', {});

export const join = defineLocalKind(schema, {
  flow: 'join',
  ports: () => [required('ok'), optional('partial', 'failed', 'failure'), optional('unknown', 'unknown', 'failure')],
  successPort: 'ok',
  references: () => ({}),
  says: false,
  forks: false,
});
