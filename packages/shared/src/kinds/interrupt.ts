import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { fieldListSchema, foreignNameSchema, nameSchema, positiveIntSchema, templateSchema } from '../schemas/names.ts';
import { optional, required, settlesSchema } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import { listOf, OWN_PORT, objectOf, READ_FIELD, refersTo, TEMPLATE, WRITTEN_FIELD } from './references.ts';

const schema = schemaOfKind('interrupt', {
  question: templateSchema,
  shows: fieldListSchema,
  writes: fieldListSchema,
  edits: fieldListSchema,
  choices: z.array(closed({ port: nameSchema, label: z.string().optional(), writes: fieldListSchema })).default([]),
  authorizes: z.array(nameSchema).default([]),
  settles: settlesSchema,
  role: foreignNameSchema.optional(),
  notBy: z.array(nameSchema).default([]),
  /** How many different people must approve. It is 1 unless given. */
  quorum: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
  remindEveryMs: positiveIntSchema.optional(),
});

export const interrupt = defineKind(schema, {
  flow: 'step',
  ports: ({ choices = [], timeoutMs }) => [
    required('approved'),
    ...choices.map(({ port }) => required(port)),
    optional('rejected', 'refused', 'answer'),
    ...(timeoutMs === undefined ? [] : [optional('expired', 'refused', 'timeout')]),
  ],
  successPort: 'approved',
  references: () => ({
    question: TEMPLATE,
    shows: listOf(READ_FIELD),
    writes: listOf(WRITTEN_FIELD),
    edits: listOf(WRITTEN_FIELD),
    choices: listOf(objectOf({ port: OWN_PORT, label: false, writes: listOf(WRITTEN_FIELD) })),
    authorizes: listOf(refersTo('tool')),
    settles: listOf(refersTo('tool', 'settle')),
    role: refersTo('role'),
    notBy: listOf(refersTo('node')),
  }),
  calls: false,
  awaits: 'fields',
  asks: ({ role, notBy = [], quorum = 1, shows = [], writes = [], edits = [], authorizes = [] }) => ({
    role,
    notBy,
    quorum,
    shows,
    writes,
    edits,
    authorizes,
  }),
  says: ({ role, question }) => (role === undefined ? question : undefined),
  model: false,
  forks: false,
});
