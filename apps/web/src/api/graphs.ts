import type { GraphDocument, GraphSummary, Page, RevisionSummary, SavedGraph } from '@interlock/shared';
import { apiUrl, type Query, request, withQuery } from './client.ts';

export function listGraphs(query: Query): Promise<Page<GraphSummary>> {
  return request('GET', withQuery(apiUrl`/graph-summaries`, query));
}

export function getGraph(id: string): Promise<SavedGraph> {
  return request('GET', apiUrl`/graphs/${id}`);
}

/** Makes a random UUID. `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export function newGraphId(): string {
  const digit = (): string => ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit);
}

/** Fails with 409 if `id` is taken, so a request that is sent again makes no second graph. */
export function createGraph(document: GraphDocument, id?: string): Promise<SavedGraph> {
  return request('POST', apiUrl`/graphs`, { id, document });
}

/** Fails with 409 if `revision` is not the latest. The error's `problem.revision` then holds the latest. */
export function saveGraph(id: string, revision: number, document: GraphDocument): Promise<SavedGraph> {
  return request('PUT', apiUrl`/graphs/${id}`, { revision, document });
}

export function deleteGraph(id: string): Promise<void> {
  return request('DELETE', apiUrl`/graphs/${id}`);
}

export function listRevisions(id: string, cursor?: string): Promise<Page<RevisionSummary>> {
  return request('GET', withQuery(apiUrl`/graphs/${id}/revisions`, { cursor, limit: '20', edits: 'true' }));
}

export function getRevision(id: string, revision: number): Promise<SavedGraph> {
  return request('GET', apiUrl`/graphs/${id}/revisions/${revision}`);
}

/** Fetches the whole documents of the graphs that were saved last. */
export function getRecentGraphs(): Promise<Page<SavedGraph>> {
  return request('GET', apiUrl`/graphs`);
}
