import { forkOf, type GraphDocument, type NodeDocument } from '@interlock/shared';
import { connect, type Exit, targetOf } from './edges.ts';
import type { Place } from './namespaces.ts';
import { newNode } from './new-node.ts';
import { isEnd, isStart, requiredPorts } from './nodes.ts';

/** Whether a node can follow a port. Nothing leads to a start, and an end would cut off what follows the port now. */
export function canFollow(graph: GraphDocument, exit: Exit, node: Pick<NodeDocument, 'kind'>): boolean {
  return !isStart(node) && !(isEnd(node) && targetOf(graph, exit) !== undefined);
}

/**
 * Adds a node after a port. If the port has an edge, the node leads on to where that edge led: a fork does so through
 * a join of its own, and a classifier through a first intent.
 */
export function insertNode(graph: GraphDocument, exit: Exit, added: NodeDocument, place?: Place): GraphDocument {
  const to = targetOf(graph, exit);
  const needsIntent = to !== undefined && added.kind === 'classifier' && !added.intents?.length;
  const node = needsIntent ? { ...added, intents: [{ port: 'first' }] } : added;
  const entered = connect(
    { ...graph, nodes: [...graph.nodes, node] },
    { from: exit.from, port: exit.port, to: node.id },
  );
  const ports = requiredPorts(graph, node);
  if (to === undefined || ports[0] === undefined) return entered;
  if (!forkOf(node)) return connect(entered, { from: node.id, port: ports[0], to });
  const join = newNode(graph, 'join', place);
  const branches = ports.map((port) => ({ from: node.id, port, to: join.id }));
  return {
    ...entered,
    nodes: [...entered.nodes, join],
    edges: [...entered.edges, ...branches, { from: join.id, port: 'ok', to }],
  };
}
