import type { InboxItem, Page } from '@interlock/shared';
import { apiUrl, request, withQuery } from './client.ts';

export type NamedInboxItem = InboxItem & { graphName: string };

export const listInbox = (cursor?: string): Promise<Page<NamedInboxItem>> =>
  request('GET', withQuery(apiUrl`/inbox`, { cursor }));
