import { assignmentsSchema } from '../schemas/names.ts';
import { required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { expressionsBy, WRITTEN_FIELD } from './references.ts';

const schema = schemaOfKind('set', { assign: assignmentsSchema });

export const set = defineLocalKind(schema, {
  flow: 'step',
  ports: () => [required('next')],
  successPort: false,
  references: () => ({ assign: expressionsBy(WRITTEN_FIELD) }),
  says: false,
  forks: false,
});
