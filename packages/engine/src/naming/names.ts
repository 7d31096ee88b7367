// Names the parts of a graph inside a sentence, with quotation marks.

import {
  type GraphDocument,
  locate,
  type NodeDocument,
  quoted,
  sentenceCase,
  spaced,
  titleOfField,
  titleOfNode,
  titleOfPort,
  titleOfTool,
  type ValueSchema,
} from '@interlock/shared';
import { memoized } from '../values/memoized.ts';

/** The parts of a graph that its sentences speak of. The graph may be a draft with errors. */
export type DescribedGraph = Pick<GraphDocument, 'nodes' | 'state' | 'tools'>;

/** Matches a text that is safe to put in quotation marks, because nothing in it looks like a closing mark. */
export const QUOTABLE = /^[^“”"`\p{C}]*$/u;

function safeTitle(node: NodeDocument): string {
  const title = titleOfNode(node);
  return QUOTABLE.test(title) ? title : titleOfNode({ ...node, label: undefined });
}

/** Nodes that share a title are numbered in the order of the document, so that no name could mean two of them. */
const namesOf = memoized((nodes: NodeDocument[]): Map<string, string> => {
  const byTitle = new Map<string, string[]>();
  for (const node of nodes) {
    const title = safeTitle(node);
    if (!byTitle.get(title)?.push(node.id)) byTitle.set(title, [node.id]);
  }
  const names = new Map<string, string>();
  for (const [title, ids] of byTitle) {
    for (const [index, id] of ids.entries())
      names.set(id, quoted(title) + (ids.length > 1 ? ` (${index + 1} of ${ids.length})` : ''));
  }
  return names;
});

export const describeNode = ({ nodes }: DescribedGraph, id: string): string =>
  namesOf(nodes).get(id) ?? `the missing node ${quoted(sentenceCase(spaced(id)))}`;

/** Names the node at a path such as `outer/inner`, as in `“Inner” in “Outer”`. */
export function describeNodeAt(root: GraphDocument, path: string): string {
  const ids = path.split('/');
  const names = ids.map((id, depth) =>
    describeNode(locate(root, ids.slice(0, depth + 1).join('/'))?.graph ?? root, id),
  );
  return names.reverse().join(' in ');
}

export const describePort = (node: NodeDocument | undefined, port: string): string => quoted(titleOfPort(node, port));

export const describeTool = (name: string): string => quoted(titleOfTool(name));

export const describeField = ({ state }: DescribedGraph, name: string): string =>
  quoted(titleOfField(name, state?.[name]));

/** Names an argument, or another member of an object with this schema. */
export const describeMember = (owner: ValueSchema | undefined, name: string): string =>
  quoted(titleOfField(name, owner?.properties?.[name]));
