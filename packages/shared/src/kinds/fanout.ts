import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import { nameSchema, positiveIntSchema } from '../schemas/names.ts';
import { commonKeys, required } from './common.ts';
import { defineKind } from './definition.ts';
import { listOf, OWN_PORT } from './references.ts';

const schema = closed({
  ...commonKeys('fanout'),
  branches: z.array(nameSchema).default([]),
  maxConcurrent: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const fanout = defineKind(schema, {
  flow: 'step',
  ports: ({ branches = [] }) => branches.map(required),
  successPort: false,
  references: () => ({ branches: listOf(OWN_PORT) }),
  calls: false,
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: ({ maxConcurrent }) => ({ into: 'branch', maxConcurrent }),
});
