import type { AuditEntry, Page, RunSummary, Traffic } from '@interlock/shared';
import { apiUrl, request, withQuery } from './client.ts';

export type Query = Record<string, string | undefined>;

export function listAudit(query: Query): Promise<Page<AuditEntry>> {
  return request('GET', withQuery(apiUrl`/audit`, query));
}

export function findRuns(query: Query): Promise<Page<RunSummary>> {
  return request('GET', withQuery(apiUrl`/runs`, query));
}

export function getTraffic({ graphId = '', ...query }: Query, signal: AbortSignal): Promise<Traffic> {
  return request('GET', withQuery(apiUrl`/graphs/${graphId}/traffic`, query), undefined, {}, signal);
}
