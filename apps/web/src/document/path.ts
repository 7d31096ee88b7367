import type { GraphDocument } from '@interlock/shared';

/** Looks up a user-chosen name in a map, ignoring inherited properties such as `constructor`. */
export function own<Value>(map: Record<string, Value> | undefined, name: string): Value | undefined {
  return map && Object.hasOwn(map, name) ? map[name] : undefined;
}

/** Finds the subgraph that a path of names leads to. */
export function graphAt(root: GraphDocument, path: readonly string[]): GraphDocument | undefined {
  return path.reduce<GraphDocument | undefined>((graph, name) => own(graph?.subgraphs, name), root);
}

/** Applies `change` to the subgraph at `path`. Returns the same `root` object if nothing changes. */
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
