import { ANY_PORT, type GraphDocument, type Traffic } from '@interlock/shared';
import { graphAt } from '../../document/path.ts';
import { resolveSubgraph } from '../../document/subgraphs.ts';

export type NodeTime = Traffic['nodes'][number];

export interface Paint {
  /** `from.port`, with the edge's own port → how often it was taken. */
  edges: Map<string, number>;
  /** By the node's id in this graph. */
  nodes: Map<string, NodeTime>;
  /** How often runs of other revisions took an edge that this graph does not have. */
  elsewhere: number;
}

/** A graph that can be painted. Its nodes are known to runs by `prefix` and their id. */
export interface Layer {
  prefix: string;
  graph: GraphDocument;
}

/** The part of some traffic that passed through one graph. */
export function paintOf(traffic: Traffic, { prefix, graph }: Layer): Paint {
  const within = <Item extends { node: string }>(items: Item[]): Item[] =>
    items
      .filter(({ node }) => node.startsWith(prefix) && !node.includes('/', prefix.length))
      .map((item) => ({ ...item, node: item.node.slice(prefix.length) }));
  const targets = new Map(graph.edges.map(({ from, port, to }) => [`${from}.${port}`, to]));
  const edges = new Map<string, number>();
  let elsewhere = 0;
  for (const { node, port, to, count } of within(traffic.exits)) {
    if (to === undefined) continue;
    const edge = [`${node}.${port}`, `${node}.${ANY_PORT}`].find((id) => targets.has(id));
    if (edge && targets.get(edge) === to.split('/').at(-1)) edges.set(edge, (edges.get(edge) ?? 0) + count);
    else elsewhere += count;
  }
  return { edges, nodes: new Map(within(traffic.nodes).map((time) => [time.node, time])), elsewhere };
}

/** The document, and each subgraph node's graph that some run entered. */
export function layersOf(root: GraphDocument, traffic: Traffic, prefix = '', path: string[] = []): Layer[] {
  const graph = graphAt(root, path);
  if (!graph || !traffic.nodes.some(({ node }) => node.startsWith(prefix))) return [];
  const inner = graph.nodes.flatMap((node) =>
    node.kind === 'subgraph'
      ? layersOf(root, traffic, `${prefix}${node.id}/`, resolveSubgraph(root, path, node.graph))
      : [],
  );
  return [{ prefix, graph }, ...inner];
}
