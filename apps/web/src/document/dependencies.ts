import { type GraphDocument, modelOf, type ToolEffect } from '@interlock/shared';
import { graphsIn } from './subgraphs.ts';

export interface ToolOperation {
  tool: string;
  connection: string;
  operation: string;
  effect: ToolEffect;
}

/** Lists the connection and operation of every tool in a document and its subgraphs. The document may have errors. */
export function toolOperationsOf(document: GraphDocument): ToolOperation[] {
  return graphsIn(document)
    .flatMap(({ tools = {} }) => Object.entries(tools))
    .map(([tool, { connection, operation = tool, effect }]) => ({ tool, connection, operation, effect }));
}

/** Maps each model's name to the labels of the nodes that use it. */
export function modelsOf(document: GraphDocument): Map<string, string[]> {
  const models = new Map<string, string[]>();
  for (const node of graphsIn(document).flatMap(({ nodes }) => nodes)) {
    const model = modelOf(node)?.name;
    if (model) models.set(model, [...(models.get(model) ?? []), node.label || node.id]);
  }
  return models;
}

/** The operations that a connection's `allow` must list for these tools. */
export function writesOf(uses: Pick<ToolOperation, 'operation' | 'effect'>[]): string[] {
  return [...new Set(uses.filter(({ effect }) => effect !== 'read').map(({ operation }) => operation))];
}
