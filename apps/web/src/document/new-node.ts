import type { GraphDocument, Kind, NodeDocument } from '@interlock/shared';
import { freeName } from './free-name.ts';
import { editingOf } from './kinds.ts';
import { namespaceOf, type Place } from './namespaces.ts';

/** A node of this kind with an id that is not taken, ready to be filled in. A subgraph needs its `place`. */
export function newNode(graph: GraphDocument, kind: Kind, place: Place = { root: graph, path: [] }): NodeDocument {
  const id = freeName(kind === 'interrupt' ? 'approval' : kind, namespaceOf(place, 'node'));
  return { id, kind, ...editingOf(kind).blank(graph) } as NodeDocument;
}
