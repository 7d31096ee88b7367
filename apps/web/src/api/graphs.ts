import type { GraphDocument, Page, RevisionSummary, SavedGraph } from '@interlock/shared';
import { apiUrl, request, withQuery } from './client.ts';

export function listGraphs(cursor?: string): Promise<Page<SavedGraph>> {
  return request('GET', withQuery(apiUrl`/graphs`, { cursor }));
}

export function getGraph(id: string): Promise<SavedGraph> {
  return request('GET', apiUrl`/graphs/${id}`);
}

export function createGraph(document: GraphDocument): Promise<SavedGraph> {
  return request('POST', apiUrl`/graphs`, { document });
}

/** Fails with 409 if `revision` is not the latest. The error's `problem.revision` then holds the latest. */
export function saveGraph(id: string, revision: number, document: GraphDocument): Promise<SavedGraph> {
  return request('PUT', apiUrl`/graphs/${id}`, { revision, document });
}

export function deleteGraph(id: string): Promise<void> {
  return request('DELETE', apiUrl`/graphs/${id}`);
}

export function listRevisions(id: string, cursor?: string): Promise<Page<RevisionSummary>> {
  return request('GET', withQuery(apiUrl`/graphs/${id}/revisions`, { cursor }));
}

export function getRevision(id: string, revision: number): Promise<SavedGraph> {
  return request('GET', apiUrl`/graphs/${id}/revisions/${revision}`);
}
