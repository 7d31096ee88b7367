import { type GraphDocument, portsOf } from '@interlock/shared';

function exitsOf({ nodes, tools }: GraphDocument): Set<string> {
  return new Set(nodes.flatMap((node) => portsOf(node, tools).map(({ name }) => `${node.id}.${name}`)));
}

/** Removes the edges of the ports that a change took away, and no others. */
export function dropEdgesOfLostPorts(before: GraphDocument, after: GraphDocument): GraphDocument {
  const [had, has] = [exitsOf(before), exitsOf(after)];
  const edges = after.edges.filter(({ from, port }) => has.has(`${from}.${port}`) || !had.has(`${from}.${port}`));
  return edges.length === after.edges.length ? after : { ...after, edges };
}
