import { z } from 'zod';
import { nameSchema, positiveIntSchema } from '../schemas/names.ts';
import { required } from './common.ts';
import { defineLocalKind, schemaOfKind } from './definition.ts';
import { listOf, OWN_PORT } from './references.ts';

const schema = schemaOfKind('fanout', {
  branches: z.array(nameSchema).default([]),
  maxConcurrent: positiveIntSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

export const fanout = defineLocalKind(schema, {
  flow: 'step',
  ports: ({ branches = [] }) => branches.map(required),
  successPort: false,
  references: () => ({ branches: listOf(OWN_PORT) }),
  says: false,
  forks: ({ maxConcurrent }) => ({ into: 'branch', maxConcurrent }),
});
