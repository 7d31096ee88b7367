import {
  amountsIn,
  type GraphDocument,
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
