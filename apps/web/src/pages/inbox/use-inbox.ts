import { listInbox, type NamedInboxItem } from '../../api/inbox.ts';
import { type Pages, usePages } from '../../common/listing/use-pages.ts';

export const INBOX_KEY = ['inbox'];

/** What waits for the caller, kept fresh. The page and the count in the header share one request. */
export const useInbox = (): Pages<NamedInboxItem> =>
  usePages(INBOX_KEY, listInbox, { refetchInterval: 5000, gcTime: 0 });
