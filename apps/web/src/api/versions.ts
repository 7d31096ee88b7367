import type {
  Page,
  PublishPreview,
  PublishRequest,
  Review,
  SavedGraph,
  SignOffRequest,
  Version,
  VersionSummary,
} from '@interlock/shared';
import { apiUrl, request, withQuery } from './client.ts';
import { slowRequest } from './events.ts';

/** Queries under this key go stale after a publication, a sign-off or a change of the live version. */
export const VERSIONS_KEY = 'versions';

export function listVersions(id: string, cursor?: string): Promise<Page<VersionSummary>> {
  return request('GET', withQuery(apiUrl`/graphs/${id}/versions`, { cursor }));
}

export function getVersion(id: string, version: number): Promise<Version> {
  return request('GET', apiUrl`/graphs/${id}/versions/${version}`);
}

/** Aborting the request also stops the solver on the server. */
export function previewPublication(id: string, revision: number, signal: AbortSignal): Promise<PublishPreview> {
  return slowRequest('GET', apiUrl`/graphs/${id}/revisions/${revision}/preview`, undefined, {}, signal);
}

export function publishVersion(id: string, publication: PublishRequest): Promise<Version> {
  return request('POST', apiUrl`/graphs/${id}/versions`, publication);
}

export function reinstateVersion(id: string, version: number, reason: string): Promise<Version> {
  return request('PUT', apiUrl`/graphs/${id}/live`, { version, reason });
}

export function restoreRevision(id: string, revision: number, latest: number): Promise<SavedGraph> {
  return request('POST', apiUrl`/graphs/${id}/revisions/${revision}/restore`, { latest });
}

export function getReview(id: string, revision: number): Promise<Review> {
  return request('GET', apiUrl`/graphs/${id}/revisions/${revision}/sign-offs`);
}

export function signOff(id: string, revision: number, signed: SignOffRequest): Promise<Review> {
  return request('POST', apiUrl`/graphs/${id}/revisions/${revision}/sign-offs`, signed);
}
