import {
  amountsIn,
  type GraphDocument,
  type Json,
  type JsonObject,
  type NumberWriter,
  numberFormatOf,
  type ValueSchema,
} from '@interlock/shared';

let open: Pick<GraphDocument, 'nodes' | 'subgraphs'> = { nodes: [] };

/** Has `grouped` write numbers as this graph does. Without a graph, it writes them in groups of three. */
export function groupDigitsAs(document: typeof open = { nodes: [] }): void {
  open = document;
}

export const grouped: NumberWriter = (value, schema) => numberFormatOf(open)(value, schema);

/** Writes out the amounts of money among these values, for showing them. */
export const withMoney = (values: JsonObject, schemas: ValueSchema['properties']): JsonObject => ({
  ...values,
  ...amountsIn(values, schemas, open),
});

/** Does the same for one value of any type, such as a tool's result. */
export const valueWithMoney = (value: Json, schema: ValueSchema = {}): Json =>
  withMoney({ value }, { value: schema }).value ?? value;

/** Does the same for an end's output, whose parts are amounts where they name a field that is one. */
export function outputWithMoney(output: JsonObject, { nodes, state = {} }: GraphDocument, end?: string): JsonObject {
  const node = nodes.find(({ id }) => id === end);
  const sources = Object.entries((node?.kind === 'end' && node.output) || {});
  const fields = new Map(Object.entries(state));
  return withMoney(
    output,
    Object.fromEntries(sources.map(([name, source]) => [name, fields.get(source.trim()) ?? {}])),
  );
}
