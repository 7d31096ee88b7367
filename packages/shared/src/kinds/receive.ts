import { assignmentsSchema, expressionSchema, nameSchema, positiveIntSchema } from '../schemas/names.ts';
import { optional, required } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import { EXPRESSION, refersTo, savedFrom } from './references.ts';

const schema = schemaOfKind('receive', {
  event: nameSchema,
  key: expressionSchema,
  save: assignmentsSchema,
  timeoutMs: positiveIntSchema,
});

export const receive = defineKind(schema, {
  flow: 'step',
  ports: () => [required('ok'), optional('expired', 'no_result', 'timeout')],
  successPort: 'ok',
  references: ({ event: name }) => ({
    event: refersTo('event'),
    key: EXPRESSION,
    save: savedFrom({ type: 'event', name }),
  }),
  calls: false,
  awaits: 'result',
  asks: false,
  says: false,
  model: false,
  forks: false,
});
