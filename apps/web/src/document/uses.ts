import type { GraphDocument } from '@interlock/shared';
import { renameLiterals, renameVariable } from './expressions/rewrite.ts';
import { mapExpressions } from './expressions/sites.ts';
import { editingOf } from './kinds.ts';
import { listOf, swap } from './records.ts';
import { renameToolInNode } from './rename-tool.ts';
import { subgraphsRunBy } from './subgraphs.ts';
import type { Subject } from './subjects.ts';

/** The nodes, tools and rules of a graph that name a field, a tool or a subgraph: those that renaming it would change. */
export function usesOf(graph: GraphDocument, { type, name }: Subject): Subject[] {
  const uses = new Map<string, Subject>();
  const add = (use: Subject): unknown => uses.set(`${use.type} ${use.name}`, use);
  const other = `${name}_`;
  const names = swap(name, other);

  for (const node of graph.nodes) {
    const renamed =
      type === 'field'
        ? editingOf(node.kind).fields(node, names)
        : type === 'tool'
          ? renameToolInNode(node, names)
          : node;
    const runs = type === 'subgraph' && subgraphsRunBy(node).includes(name);
    if (runs || JSON.stringify(renamed) !== JSON.stringify(node)) add({ type: 'node', name: node.id });
  }
  mapExpressions(graph, (source, { subject }) => {
    if (!source.includes(name)) return source;
    if (type === 'field' && renameVariable(source, name, other) !== source) add(subject);
    if (type === 'tool' && renameLiterals(source, ['tool'], names.name) !== source) add(subject);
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
