import { listInbox, type NamedInboxItem } from '../../api/lists.ts';
import { type Pages, usePages } from '../../common/listing/use-pages.ts';

export const INBOX_KEY = ['inbox'];

/**
 * Loads the questions that wait for the user, and keeps them fresh. The page and the header's count share one request.
 */
export const useInbox = (): Pages<NamedInboxItem> =>
  usePages(INBOX_KEY, listInbox, { refetchInterval: 5000, gcTime: 0 });
