import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { expressionSchema, foreignNameSchema, nameSchema } from '../schemas/names.ts';
import { optional, required } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import { EXPRESSION, listOf, OWN_PORT, objectOf } from './references.ts';

const texts = z.array(z.string()).default([]);

/** `tests` and `offTopicTests` are checked in the editor. The classifier is never trained on them. */
const schema = schemaOfKind('classifier', {
  text: expressionSchema,
  intents: z
    .array(closed({ port: nameSchema, description: z.string().optional(), examples: texts, tests: texts }))
    .default([]),
  offTopicTests: texts,
  model: foreignNameSchema.optional(),
  threshold: z.number().min(0).max(1).optional(),
});

export const classifier = defineKind(schema, {
  flow: 'step',
  ports: ({ intents = [] }) => [
    ...intents.map(({ port }) => required(port)),
    optional('unsure', 'no_result', 'answer'),
  ],
  successPort: false,
  references: () => ({
    text: EXPRESSION,
    intents: listOf(objectOf({ port: OWN_PORT, description: false, examples: false, tests: false })),
    offTopicTests: false,
    model: false,
  }),
  calls: false,
  awaits: 'port',
  asks: false,
  says: false,
  model: ({ model }) => (model ? { name: model, failurePort: 'unsure' } : undefined),
  forks: false,
});
