import { closed } from '../schemas/closed.ts';
import { assignmentsSchema } from '../schemas/names.ts';
import { commonKeys, required } from './common.ts';
import { defineKind } from './definition.ts';
import { expressionsBy, WRITTEN_FIELD } from './references.ts';

const schema = closed({ ...commonKeys('set'), assign: assignmentsSchema });

export const set = defineKind(schema, {
  flow: 'step',
  ports: () => [required('next')],
  successPort: false,
  references: () => ({ assign: expressionsBy(WRITTEN_FIELD) }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
