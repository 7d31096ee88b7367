import { ANY_PORT, type GraphDocument, type Traffic } from '@interlock/shared';
import { graphAt } from '../../document/path.ts';
import { calledSubgraph, resolveSubgraph } from '../../document/subgraphs.ts';

export type NodeTime = Traffic['nodes'][number];

export interface GraphTraffic {
  /** How often each edge was taken, keyed by the edge's own `from.port`. */
  edges: Map<string, number>;
  /** The time spent in each node, keyed by its id in this graph. */
  nodes: Map<string, NodeTime>;
  /** How often runs of other revisions took an edge that this graph does not have. */
  elsewhere: number;
}

/** A graph on which traffic can be drawn. Runs name its nodes as `prefix` followed by the node's id. */
export interface Layer {
  prefix: string;
  graph: GraphDocument;
}

/** Selects the traffic that passed through one graph. */
export function trafficIn(traffic: Traffic, { prefix, graph }: Layer): GraphTraffic {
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

/** Lists the root graph, and the graph of each subgraph node that some run entered. */
export function layersOf(root: GraphDocument, traffic: Traffic, prefix = '', path: string[] = []): Layer[] {
  const graph = graphAt(root, path);
  if (!graph || !traffic.nodes.some(({ node }) => node.startsWith(prefix))) return [];
  const inner = graph.nodes.flatMap((node) => {
    const name = calledSubgraph(node);
    return name === undefined ? [] : layersOf(root, traffic, `${prefix}${node.id}/`, resolveSubgraph(root, path, name));
  });
  return [{ prefix, graph }, ...inner];
}
