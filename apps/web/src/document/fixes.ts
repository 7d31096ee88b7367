import { ANY_PORT, type Diagnostic, type Edge, type GraphDocument, portsOf } from '@interlock/shared';
import { removeDefinition } from './definitions.ts';
import { connect, edgeId } from './edges.ts';
import { endAsUnknown, stopsMidwayFix, uncheckedLookUpFix } from './effect-fixes.ts';
import { newNode } from './new-node.ts';
import { isStart } from './nodes.ts';
import { findNode } from './subjects.ts';

export interface Fix {
  label: string;
  apply: (graph: GraphDocument) => GraphDocument;
}

/** Whether an edge's source node, source port or target node does not exist. */
function isDangling(graph: GraphDocument, { from, port, to }: Edge): boolean {
  const source = findNode(graph, from);
  const hasPort = source && (port === ANY_PORT || portsOf(source, graph.tools).some(({ name }) => name === port));
  return !hasPort || !findNode(graph, to);
}

/** Finds the quick fix for a diagnostic, if only one edit makes sense. No fix weakens a rule or an approval. */
export function fixFor(graph: GraphDocument, { code, node, port, field, tool, path }: Diagnostic): Fix | undefined {
  if (code === 'unused-field' && field !== undefined) {
    return { label: 'Remove the field', apply: (before) => removeDefinition(before, 'field', field) };
  }
  if (code === 'unused-tool' && tool !== undefined) {
    return { label: 'Remove the tool', apply: (before) => removeDefinition(before, 'tool', tool) };
  }
  if (code === 'unhandled-unknown' && node !== undefined) return endAsUnknown(node, 'unknown');
  if (code === 'stops-midway') return stopsMidwayFix(graph, { node, port });
  if (code === 'unchecked-look-up' && tool !== undefined) return uncheckedLookUpFix(graph, tool);
  if (code === 'bad-start' && !graph.nodes.some(isStart)) {
    return {
      label: 'Add a start',
      apply: (before) => ({ ...before, nodes: [newNode(before, 'start'), ...before.nodes] }),
    };
  }
  const atPort = graph.edges.filter((edge) => edge.from === node && edge.port === port);
  const [edge] = node === undefined && path?.[0] === 'edges' ? [graph.edges[Number(path[1])]] : atPort;
  if (code === 'port-wired-twice' && edge) {
    return { label: `Keep only the edge to ${edge.to}`, apply: (before) => connect(before, edge) };
  }
  if (code === 'unknown-reference' && edge && isDangling(graph, edge)) {
    const isOther = (other: Edge): boolean => edgeId(other) !== edgeId(edge) || other.to !== edge.to;
    return { label: 'Remove the edge', apply: (before) => ({ ...before, edges: before.edges.filter(isOther) }) };
  }
  return undefined;
}
