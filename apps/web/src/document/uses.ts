import { type GraphDocument, kindOf, referencesOf } from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { type Reference, referencesIn } from './expressions/references.ts';
import { listOf } from './records.ts';
import type { Subject } from './subjects.ts';

/** Lists the nodes, tools and rules of a graph that refer to a field, a tool or a subgraph. */
export function usesOf(graph: GraphDocument, { type, name }: Subject): Subject[] {
  const uses = new Map<string, Subject>();
  const add = (use: Subject): unknown => uses.set(`${use.type} ${use.name}`, use);
  const isUse = (reference: Reference): boolean =>
    reference.name === name && reference.type === (type === 'field' ? 'variable' : type);

  for (const node of graph.nodes) {
    if (type !== 'rule' && referencesOf(node, type).includes(name)) add({ type: 'node', name: node.id });
  }
  mapExpressions(graph, (source, { subject }) => {
    if (source.includes(name) && referencesIn(source).some(isUse)) add(subject);
    return source;
  });
  if (type === 'tool') {
    for (const [key, { verify, requires = [] }] of Object.entries(graph.tools ?? {})) {
      if ([verify, ...requires].some((one) => one?.tool === name)) add({ type: 'tool', name: key });
    }
    for (const { id, at } of graph.rules ?? []) if (listOf(at.tool).includes(name)) add({ type: 'rule', name: id });
  }
  return [...uses.values()];
}

/** Lists the ids of the nodes that can call one of these tools. */
export function nodesCalling({ nodes }: GraphDocument, tools: string[]): string[] {
  const callers = nodes.filter((node) => kindOf(node).calls);
  return callers.flatMap((node) =>
    referencesOf(node, 'tool', 'call').some((name) => tools.includes(name)) ? node.id : [],
  );
}
