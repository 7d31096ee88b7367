import { required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';

const schema = schemaOfKind('start', {});

export const start = defineLocalKind(schema, {
  flow: 'start',
  ports: () => [required('next')],
  successPort: false,
  references: () => ({}),
  says: false,
  forks: false,
});
