import type { Tool, ValueSchema, ValueType } from '@interlock/shared';
import { jsonTypeOf } from '../expressions/convert.ts';
import type { Expression } from '../expressions/expression.ts';
import { type Expressions, type GraphPlan, known, type Plan, toolsOf } from '../plan/plan.ts';
import { descriptionOf, intersection, type Member, objectType, SchemaTypes, union } from './schema-types.ts';
import { comment } from './source.ts';

function grouped<Value>(entries: [string, Value][]): [string, Value[]][] {
  const groups = new Map(entries.map(([name]): [string, Value[]] => [name, []]));
  for (const [name, value] of entries) known(groups, name).push(value);
  return [...groups];
}

/** Groups the tools of a document and its subgraphs by name, since one function implements all tools of a name. */
export function toolsByName(plan: Plan): [string, Tool[]][] {
  return grouped(toolsOf(plan).map(({ name, tool }) => [name, tool]));
}

function inputMembers({ graph, fields }: GraphPlan, types: SchemaTypes): Member[] {
  return [...new Set(graph.inputs)].map((name) => {
    const { schema } = known(fields, name);
    return {
      name,
      type: types.typeOf(schema),
      optional: schema.default !== undefined,
      description: schema.description,
    };
  });
}

function schemaOfCel(type: string): ValueSchema {
  const item = /^list<(.*)>$/.exec(type)?.[1];
  return { type: jsonTypeOf(type) as ValueType | undefined, items: item ? schemaOfCel(item) : undefined };
}

/**
 * Returns the schema of an expression's result: the field's own if it only names a field, or else from its CEL type.
 */
function resultOf({ ast, type, references: [read] }: Expression, { fields }: GraphPlan): [ValueSchema, ValueSchema?] {
  return ast.op === 'id' && read ? [read.schema, fields.get(read.name)?.schema] : [schemaOfCel(type)];
}

function outputMembers(root: GraphPlan, types: SchemaTypes): Member[] {
  const outputs = [...root.nodes.values()]
    .filter(({ definition }) => definition.flow === 'end')
    .map(({ spec }) => (spec as { output?: Expressions }).output ?? new Map<string, Expression>())
    .filter(({ size }) => size > 0);
  return grouped(outputs.flatMap((output) => [...output])).map(([name, expressions]) => {
    const results = expressions.map((expression) => resultOf(expression, root));
    return {
      name,
      type: union(results.map((result) => types.typeOf(...result))),
      optional: expressions.length < outputs.length,
      description: descriptionOf(results[0]?.[0]),
    };
  });
}

function toolMembers(plan: Plan, types: SchemaTypes): Member[] {
  return toolsByName(plan).map(([name, tools]) => {
    // Arguments are an object, whether or not the schema says so.
    const args = union(tools.map(({ input }) => types.typeOf({ type: 'object', ...input }, input)));
    const result = intersection(tools.map(({ output }) => types.typeOf(output)));
    return { name, type: `Tool<${args}, ${result}>`, description: tools[0]?.description };
  });
}

/** One event may reach a `receive` of any subgraph, so its value must fit every schema of its name. */
function eventMembers(plan: Plan, types: SchemaTypes): Member[] {
  const events = [...plan.graphs.values()].flatMap(({ graph }) => Object.entries(graph.events));
  return grouped(events).map(([name, same]) => ({
    name,
    type: intersection(same.map(({ schema }) => types.typeOf(schema))),
    description: same[0]?.description,
  }));
}

/** Generates a TypeScript module with the types of a graph's input, output, tools and events, for `createRuntime<Graph>`. */
export function exportTypes(plan: Plan): string {
  const types = new SchemaTypes();
  const tools = toolMembers(plan, types);
  const events = eventMembers(plan, types);
  const parts = [
    '// Made by `interlock export --format types`. Export it again when the graph changes.',
    ...(tools.length > 0 ? ["import type { Tool } from 'interlock';"] : []),
    `export type Input = ${objectType(inputMembers(plan.root, types))};`,
    `export type Output = ${objectType(outputMembers(plan.root, types))};`,
    `export type Tools = ${tools.length > 0 ? objectType(tools) : 'Record<never, never>'};`,
    ...(events.length > 0 ? [`export type Events = ${objectType(events)};`] : []),
    `${comment(plan.graph.name)}export type Graph = { input: Input; output: Output; tools: Tools${events.length > 0 ? '; events: Events' : ''} };`,
    ...types.declarations(),
  ];
  return `${parts.join('\n\n')}\n`;
}
