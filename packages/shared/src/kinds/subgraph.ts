import { closed } from '../schemas/closed.ts';
import { argumentsSchema, assignmentsSchema, nameSchema } from '../schemas/names.ts';
import { budgetSchema, identity, outcomePorts, type Port } from './common.ts';

export const subgraphSchema = closed({
  ...identity('subgraph'),
  graph: nameSchema,
  args: argumentsSchema,
  save: assignmentsSchema,
  budget: budgetSchema.default({}),
});

export const subgraphPorts = (): Port[] => outcomePorts();
