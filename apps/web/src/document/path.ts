import type { GraphDocument } from '@interlock/shared';

/** The entry of a map under a name that a user chose, never something inherited. */
export function own<Value>(map: Record<string, Value> | undefined, name: string): Value | undefined {
  return map && Object.hasOwn(map, name) ? map[name] : undefined;
}

/** The subgraph that these names lead to, if there is one. */
export function graphAt(root: GraphDocument, path: readonly string[]): GraphDocument | undefined {
  return path.reduce<GraphDocument | undefined>((graph, name) => own(graph?.subgraphs, name), root);
}

/** Applies `change` to the subgraph at `path`. Gives `root` itself back where nothing changes. */
export function changeAt(
  root: GraphDocument,
  [name, ...rest]: readonly string[],
  change: (graph: GraphDocument) => GraphDocument,
): GraphDocument {
  if (name === undefined) return change(root);
  const before = own(root.subgraphs, name);
  const after = before && changeAt(before, rest, change);
  return !after || after === before ? root : { ...root, subgraphs: { ...root.subgraphs, [name]: after } };
}
