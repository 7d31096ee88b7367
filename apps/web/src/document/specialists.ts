import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { findNode } from './subjects.ts';

export type Specialist = NodeDocument<'specialist'>;
/** A tool or a subgraph that a specialist's model may call. */
export type ToolEntry = NonNullable<Specialist['tools']>[number];

export const isSpecialist = (node: NodeDocument | undefined): node is Specialist => node?.kind === 'specialist';

export function findSpecialist(graph: GraphDocument, id: string | undefined): Specialist | undefined {
  const node = id === undefined ? undefined : findNode(graph, id);
  return isSpecialist(node) ? node : undefined;
}

export const toolNameOf = (entry: ToolEntry): string =>
  typeof entry === 'string' ? entry : 'tool' in entry ? entry.tool : entry.graph;

/** Maps each argument that the model does not choose to the expression that gives its value. */
export const boundBy = (entry: ToolEntry): Record<string, string> =>
  typeof entry === 'string' ? {} : (entry.bind ?? {});

export function changeTools(
  graph: GraphDocument,
  id: string,
  change: (tools: ToolEntry[]) => ToolEntry[],
): GraphDocument {
  const nodes = graph.nodes.map((node) =>
    node.id === id && isSpecialist(node) ? { ...node, tools: change(node.tools ?? []) } : node,
  );
  return { ...graph, nodes };
}
