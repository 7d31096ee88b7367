import { z } from 'zod';
import { closed } from '../schemas/closed.ts';
import {
  argumentsSchema,
  fieldListSchema,
  fieldNameSchema,
  foreignNameSchema,
  nameSchema,
  positiveIntSchema,
  templateSchema,
} from '../schemas/names.ts';
import { budgetSchema, outcomePorts } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import {
  argumentsOf,
  type Callee,
  listOf,
  type Mapper,
  objectOf,
  READ_FIELD,
  refersTo,
  TEMPLATE,
  WRITTEN_FIELD,
} from './references.ts';

/** The tool by which a model gives its answer. The hyphen keeps it apart from any tool of a graph. */
export const ANSWER_TOOL = 'final-answer';

/** The checks that an answer must pass, besides the schemas of its fields. */
const checksSchema = closed({
  /** Fields in `writes` that may not be blank. */
  required: z.array(fieldNameSchema),
  /** The `reads` and `tools` that supply the retrieved text. The specialist refuses to answer while there is none. */
  context: z.array(nameSchema),
  /** Fields in `writes` whose quotes must occur in the retrieved text. */
  quotes: z.array(fieldNameSchema),
  /** Phrases that claim that a tool ran. An answer may use them only if it did. */
  claims: z.array(closed({ tool: nameSchema, phrases: z.array(z.string()).default([]) })),
}).partial();

/** A tool or a subgraph that the model may call. */
const entrySchema = z.union([
  nameSchema,
  closed({ tool: nameSchema, bind: argumentsSchema }),
  closed({ graph: nameSchema, bind: argumentsSchema, budget: budgetSchema.default({}) }),
]);
type Entry = z.input<typeof entrySchema>;

const schema = schemaOfKind('specialist', {
  instructions: templateSchema,
  reads: z.array(z.union([z.literal('transcript'), fieldNameSchema])).default([]),
  writes: fieldListSchema,
  tools: z.array(entrySchema).default([]),
  budget: budgetSchema.default({}),
  maxTools: positiveIntSchema.optional(),
  maxConcurrent: positiveIntSchema.optional(),
  checks: checksSchema.optional(),
  model: foreignNameSchema.optional(),
  role: foreignNameSchema.optional(),
  timeoutMs: positiveIntSchema.optional(),
});

function calleeOf(entry: Entry): Callee {
  if (typeof entry === 'string') return { type: 'tool', name: entry };
  return 'tool' in entry ? { type: 'tool', name: entry.tool } : { type: 'subgraph', name: entry.graph };
}

const mapEntry: Mapper<Entry> = (entry, replace) => {
  const callee = calleeOf(entry);
  const [name, bind] = [refersTo(callee.type, 'call'), argumentsOf(callee)];
  if (typeof entry === 'string') return name(entry, replace);
  return 'tool' in entry
    ? objectOf<typeof entry>({ tool: name, bind })(entry, replace)
    : objectOf<typeof entry>({ graph: name, bind, budget: false })(entry, replace);
};

/** A name in `checks` means an entry of the specialist's `tools` if there is one, or else a field or a tool. */
const entryOr =
  (type: 'field' | 'tool', entries: Entry[]): Mapper<string> =>
  (name, replace) =>
    replace(name, { type: entries.map(calleeOf).find((callee) => callee.name === name)?.type ?? type });

export const specialist = defineKind(schema, {
  flow: 'step',
  ports: outcomePorts,
  successPort: 'succeeded',
  references: ({ tools = [] }) => ({
    instructions: TEMPLATE,
    reads: listOf((name, replace) => (name === 'transcript' ? name : READ_FIELD(name, replace))),
    writes: listOf(WRITTEN_FIELD),
    tools: listOf(mapEntry),
    budget: false,
    checks: objectOf({
      required: listOf(refersTo('field')),
      quotes: listOf(refersTo('field')),
      context: listOf(entryOr('field', tools)),
      claims: listOf(objectOf({ tool: entryOr('tool', tools), phrases: false })),
    }),
    model: false,
    role: refersTo('role'),
  }),
  calls: 'by-model',
  awaits: 'fields',
  asks: false,
  says: false,
  model: ({ model }) => ({ name: model || 'default', failurePort: 'failed' }),
  forks: false,
});
