import type { GraphDocument, Note } from '@interlock/shared';

export function addNote(graph: GraphDocument, note: Note): GraphDocument {
  return { ...graph, notes: [...(graph.notes ?? []), note] };
}

export function changeNote(graph: GraphDocument, index: number, change: Partial<Note>): GraphDocument {
  return { ...graph, notes: graph.notes?.map((note, at) => (at === index ? { ...note, ...change } : note)) };
}

export function removeNotes(graph: GraphDocument, indexes: readonly number[]): GraphDocument {
  return indexes.length ? { ...graph, notes: graph.notes?.filter((_, index) => !indexes.includes(index)) } : graph;
}
