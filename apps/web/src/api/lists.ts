import type { AuditEntry, InboxItem, Page, RunSummary, Traffic } from '@interlock/shared';
import { apiUrl, type Query, request, withQuery } from './client.ts';

export function listAudit(query: Query): Promise<Page<AuditEntry>> {
  return request('GET', withQuery(apiUrl`/audit`, query));
}

export function listRuns(query: Query): Promise<Page<RunSummary>> {
  return request('GET', withQuery(apiUrl`/runs`, query));
}

export function getTraffic({ graphId = '', ...query }: Query, signal: AbortSignal): Promise<Traffic> {
  return request('GET', withQuery(apiUrl`/graphs/${graphId}/traffic`, query), undefined, {}, signal);
}

export type NamedInboxItem = InboxItem & { graphName: string };

export const listInbox = (cursor?: string): Promise<Page<NamedInboxItem>> =>
  request('GET', withQuery(apiUrl`/inbox`, { cursor }));
