import type { Graph, ValueSchema } from '@interlock/shared';
import { Definitions, hasReferences, resolveReferences } from '../values/references.ts';
import { holdsSecret, objectSchema } from '../values/schemas.ts';
import { spendOnSchema } from './schema-cost.ts';

/** The schema of an object that gives values to some of a graph's fields. */
export function fieldsSchema(graph: Graph, names: string[], required: string[]): ValueSchema {
  const definitions = new Definitions();
  const properties = names.map((name) => {
    const field = graph.state[name] ?? {};
    spendOnSchema(field, 'copy');
    const { merge: _merge, fromUser: _fromUser, ...schema } = field;
    if (!hasReferences(schema)) return [name, schema];
    const source = resolveReferences(schema);
    // `writeOnly` is set again, because the definition that made the field a secret has moved to the shared `$defs`.
    return [name, { ...definitions.adopt(source.root, source), ...(holdsSecret(schema) && { writeOnly: true }) }];
  });
  return definitions.addTo(objectSchema(Object.fromEntries(properties), required));
}

export function inputSchema(graph: Graph): ValueSchema {
  return fieldsSchema(
    graph,
    graph.inputs,
    graph.inputs.filter((name) => graph.state[name]?.default === undefined),
  );
}
