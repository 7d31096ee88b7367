import type { QuotaUsage } from '@interlock/shared';
import { apiUrl, request } from './client.ts';

export function getQuotas(graphId: string, draft: boolean, by: string): Promise<{ items: QuotaUsage[] }> {
  const query = new URLSearchParams({ draft: String(draft), limit: '5', ...(by && { by }) });
  return request('GET', `${apiUrl`/graphs/${graphId}/quotas`}?${query}`);
}
