import type { Diagnostic, GraphDocument, NodeDocument } from '@interlock/shared';

/** A named part of a graph. */
export interface Subject {
  type: 'node' | 'rule' | 'tool' | 'field' | 'subgraph' | 'event' | 'quota';
  name: string;
}

/** The key under which a graph maps names to the definitions of each type. */
export const MAP_KEYS = {
  field: 'state',
  tool: 'tools',
  subgraph: 'subgraphs',
  event: 'events',
  quota: 'quotas',
} as const;

const NAMED_BY_DIAGNOSTICS = ['node', 'rule', 'quota', 'event', 'tool', 'field'] as const;

/**
 * Selects the diagnostics about `subject` in the graph at `path`, or without a subject, those about the graph as a
 * whole.
 */
export function problemsOf(
  diagnostics: readonly Diagnostic[],
  path: readonly string[],
  subject?: Subject,
): Diagnostic[] {
  if (subject?.type === 'subgraph') {
    const inner = [...path, subject.name];
    return diagnostics.filter(({ subgraph = [] }) => inner.every((name, depth) => subgraph[depth] === name));
  }
  return diagnostics.filter((problem) => {
    const type = NAMED_BY_DIAGNOSTICS.find((one) => problem[one] !== undefined);
    const isHere = (problem.subgraph ?? []).join('/') === path.join('/');
    return isHere && type === subject?.type && (type && problem[type]) === subject?.name;
  });
}

export function namesOf(graph: GraphDocument, type: Subject['type']): string[] {
  if (type === 'node') return graph.nodes.map(({ id }) => id);
  if (type === 'rule') return (graph.rules ?? []).map(({ id }) => id);
  return Object.keys(graph[MAP_KEYS[type]] ?? {});
}

export function findNode(graph: GraphDocument | undefined, id: string): NodeDocument | undefined {
  return graph?.nodes.find((node) => node.id === id);
}

/** Returns a node's label, or its id if it has none. */
export function nodeName(graph: GraphDocument, id: string): string {
  return findNode(graph, id)?.label || id;
}
