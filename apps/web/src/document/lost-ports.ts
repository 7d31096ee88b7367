import { type GraphDocument, type NodeDocument, portsOf } from '@interlock/shared';

function exitsOf(nodes: NodeDocument[], { tools }: GraphDocument): string[] {
  return nodes.flatMap((node) => portsOf(node, tools).map(({ name }) => `${node.id}.${name}`));
}

/** Removes the edges of the ports that an edit took away. Edges that were already dangling stay. */
export function dropEdgesOfLostPorts(before: GraphDocument, after: GraphDocument): GraphDocument {
  const changed = before.nodes.filter((node, index) => node !== after.nodes[index] || before.tools !== after.tools);
  const ids = new Set(changed.map(({ id }) => id));
  const lost = new Set(exitsOf(changed, before));
  const successors = after.nodes.filter(({ id }) => ids.has(id));
  for (const exit of exitsOf(successors, after)) lost.delete(exit);
  if (lost.size === 0) return after;
  const edges = after.edges.filter(({ from, port }) => !lost.has(`${from}.${port}`));
  return edges.length === after.edges.length ? after : { ...after, edges };
}
