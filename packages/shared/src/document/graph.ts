import { z } from 'zod';
import { ANY_PORT } from '../kinds/common.ts';
import { nodeSchema } from '../kinds/index.ts';
import { closed } from '../schemas/closed.ts';
import { DEFAULTS, FORMAT_VERSION } from '../schemas/limits.ts';
import { fieldListSchema, fieldNameSchema, nameSchema, positiveIntSchema, ruleIdSchema } from '../schemas/names.ts';
import { toolSchema } from '../schemas/tool.ts';
import { fieldSchema } from '../schemas/value-schema.ts';
import { eventDefinitionSchema } from './event.ts';
import { quotaSchema } from './quota.ts';
import { ruleSchema } from './rule.ts';
import { scenarioSchema } from './scenario.ts';

const edgeSchema = closed({ from: nameSchema, port: z.union([nameSchema, z.literal(ANY_PORT)]), to: nameSchema });
const pointSchema = closed({ x: z.number(), y: z.number() });
const noteSchema = closed({ text: z.string(), x: z.number(), y: z.number() });

const ownKeys = {
  interlock: z.literal(FORMAT_VERSION),
  name: z.string(),
  description: z.string().optional(),
  state: z.record(fieldNameSchema, fieldSchema).default({}),
  inputs: fieldListSchema,
  tools: z.record(nameSchema, toolSchema).default({}),
  events: z.record(nameSchema, eventDefinitionSchema).default({}),
  nodes: z.array(nodeSchema),
  edges: z.array(edgeSchema),
  rules: z.array(ruleSchema).default([]),
  quotas: z.record(ruleIdSchema, quotaSchema).default({}),
  scenarios: z.array(scenarioSchema).default([]),
  limits: closed({ maxSteps: positiveIntSchema.default(DEFAULTS.maxSteps) }).prefault({}),
  layout: z.record(z.string(), pointSchema).default({}),
  notes: z.array(noteSchema).default([]),
  /** Tells a text editor where the format's JSON Schema is. Interlock keeps it, and never follows it. */
  $schema: z.string().optional(),
};

/** A graph as it is written and stored. Keys that start with `x-` may be on any of its objects. */
export interface GraphDocument extends z.input<z.ZodObject<typeof ownKeys>> {
  subgraphs?: Record<string, GraphDocument>;
}

/** A graph with every default filled in, and without `x-` keys outside its schemas and values. */
export interface Graph extends z.output<z.ZodObject<typeof ownKeys>> {
  subgraphs: Record<string, Graph>;
}

const subgraphSchema: z.ZodType<Graph, GraphDocument> = z.lazy(() => graphSchema);

export const graphSchema: z.ZodType<Graph, GraphDocument> = closed({
  ...ownKeys,
  subgraphs: z.record(nameSchema, subgraphSchema).default({}),
});

export type Edge = z.infer<typeof edgeSchema>;
export type Point = z.infer<typeof pointSchema>;
export type Note = z.infer<typeof noteSchema>;
