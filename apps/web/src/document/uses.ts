import { type GraphDocument, kindOf, referencesOf } from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { type Reference, referencesIn } from './expressions/references.ts';
import { own } from './path.ts';
import { listOf } from './records.ts';
import type { Subject } from './subjects.ts';

/** Lists the parts of a graph that refer to a definition. A quota is used by the tools that it counts. */
export function usesOf(graph: GraphDocument, { type, name }: Subject): Subject[] {
  if (type === 'quota') return (own(graph.quotas, name)?.tools ?? []).map((tool) => ({ type: 'tool', name: tool }));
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
    for (const [key, { verify, undo, requires = [] }] of Object.entries(graph.tools ?? {})) {
      if ([verify, undo, ...requires].some((one) => one?.tool === name)) add({ type: 'tool', name: key });
    }
    for (const { id, at } of graph.rules ?? []) if (listOf(at.tool).includes(name)) add({ type: 'rule', name: id });
    for (const [key, { tools }] of Object.entries(graph.quotas ?? {}))
      if (tools.includes(name)) add({ type: 'quota', name: key });
  }
  if (type === 'event') {
    for (const [key, inner] of Object.entries(graph.subgraphs ?? {}))
      if (!own(inner.events, name) && usesOf(inner, { type, name }).length > 0) add({ type: 'subgraph', name: key });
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
