import type { Graph, ValueSchema } from '@interlock/shared';
import { memoized } from '../values/memoized.ts';
import { memberSchema, objectSchema } from '../values/schemas.ts';
import { type CompileContext, chooseAmong, type ExpressionOptions, type Path } from './compile-context.ts';
import { inputSchema } from './field-schemas.ts';
import type { Expressions } from './plan.ts';

interface ArgumentOptions {
  sees?: ExpressionOptions['sees'];
  /** Allows required arguments to be left out. A specialist's model supplies those that are not bound. */
  partial?: boolean;
}

/**
 * Compiles the arguments of a tool or a subgraph. `input` is its input schema, and is undefined if the tool or subgraph
 * does not exist, which has already been reported.
 */
export function compileArguments(
  context: CompileContext,
  args: Record<string, string>,
  input: ValueSchema | undefined,
  path: Path,
  { sees, partial }: ArgumentOptions = {},
): Expressions {
  const compiled: Expressions = new Map();
  let misnamed = false;
  for (const [name, source] of Object.entries(args)) {
    const into = input && (memberSchema(input, name) ?? (input.additionalProperties === false ? undefined : {}));
    if (input && !into) {
      misnamed = true;
      const known = Object.keys(input.properties ?? {});
      const advice = chooseAmong(known.filter((other) => !Object.hasOwn(args, other)));
      context.unknown('argument', name, known, [...path, name], {}, advice);
    }
    // An unknown argument is treated as secret, so that passing a secret to it does not give a second error.
    compiled.set(
      name,
      context.expression(source, [...path, name], { sees, into: into ?? { writeOnly: true }, isArgument: true }),
    );
  }
  for (const name of partial || misnamed ? [] : (input?.required ?? [])) {
    if (!compiled.has(name))
      context.report('bad-expression', 'This argument is required. Give it a value.', [...path, name]);
  }
  return compiled;
}

export function checkSettles(context: CompileContext, tools: string[]): void {
  for (const [index, name] of tools.entries()) context.find('tool', context.unit.plan.tools, name, ['settles', index]);
}

/** Compiles a map of fields to expressions, which the node writes when it leaves by `port`. */
export function compileWrites(
  context: CompileContext,
  writes: Record<string, string>,
  key: string,
  port: string,
  sees?: ExpressionOptions['sees'],
): Expressions {
  return new Map(
    Object.entries(writes).map(([field, source]) => {
      const into = context.write(field, [key, field], port);
      return [field, context.expression(source, [key, field], { sees, into })];
    }),
  );
}

/** Whether a node's `save` writes something from its `result` to a secret field. */
export const savesSecret = ({ unit }: CompileContext, save: Expressions): boolean =>
  [...save].some(
    ([field, { references }]) =>
      unit.plan.fields.get(field)?.secret && references.some(({ name }) => name === 'result'),
  );

/** Infers the schema of a subgraph's output on `succeeded`. An output that is just a field gets that field's type. */
function outputSchema({ nodes, state }: Graph): ValueSchema {
  const properties: Record<string, ValueSchema> = {};
  for (const node of nodes) {
    if (node.kind !== 'end' || node.outcome !== 'succeeded') continue;
    for (const [name, source] of Object.entries(node.output)) {
      const { type, items, prefixItems } = (Object.hasOwn(state, source) && state[source]) || {};
      const schema = { type, items: prefixItems ? undefined : items };
      const differs = Object.hasOwn(properties, name) && JSON.stringify(properties[name]) !== JSON.stringify(schema);
      properties[name] = differs ? {} : schema;
    }
  }
  return objectSchema(properties, []);
}

/** A subgraph's input and output schemas are cached, since a thousand nodes may use one large subgraph. */
const signatureOf = memoized((graph: Graph) => ({ input: inputSchema(graph), output: outputSchema(graph) }));

/** Finds the subgraph that a node runs, records the use, and returns its schemas. Reports it if it does not exist. */
export function compileSubgraph(
  context: CompileContext,
  name: string,
  path: Path,
): { key: string; input: ValueSchema; output: ValueSchema } | undefined {
  const found = context.unit.findGraph(name);
  if (!found) {
    context.unknown('subgraph', name, Object.keys(context.unit.plan.graph.subgraphs), path);
    return undefined;
  }
  context.uses.graphs.push(found.key);
  return { key: found.key, ...signatureOf(found.graph) };
}
