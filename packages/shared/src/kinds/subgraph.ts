import { argumentsSchema, assignmentsSchema, nameSchema } from '../schemas/names.ts';
import { budgetSchema, outcomePorts } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import { argumentsOf, refersTo, savedFrom } from './references.ts';

const schema = schemaOfKind('subgraph', {
  graph: nameSchema,
  args: argumentsSchema,
  save: assignmentsSchema,
  budget: budgetSchema.default({}),
});

export const subgraph = defineKind(schema, {
  flow: 'step',
  ports: outcomePorts,
  successPort: 'succeeded',
  references: ({ graph: name }) => ({
    graph: refersTo('subgraph', 'call'),
    args: argumentsOf({ type: 'subgraph', name }),
    save: savedFrom({ type: 'subgraph', name }),
    budget: false,
  }),
  calls: 'subgraph',
  awaits: false,
  asks: false,
  says: false,
  model: false,
  forks: false,
});
