import type { Page } from '@interlock/shared';
import { type QueryKey, useInfiniteQuery, useQuery } from '@tanstack/react-query';

export interface Pages<Item> {
  /** The items are undefined until the first page has loaded. */
  items?: Item[];
  error: Error | null;
  /** Loads the next page. It is undefined after the last page. */
  showMore?: () => void;
  refetch: () => void;
}

type Fetch<Item> = (cursor?: string) => Promise<Page<Item>>;
type Options = {
  enabled?: boolean;
  refetchInterval?: number;
  gcTime?: number;
  placeholderData?: <Data>(earlier: Data) => Data;
};

/** Loads a list one page at a time, on request. */
export function usePages<Item>(queryKey: QueryKey, fetchPage: Fetch<Item>, options?: Options): Pages<Item> {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    ...options,
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  });
  const showMore = hasNextPage ? (): void => void fetchNextPage({ cancelRefetch: false }) : undefined;
  return { items: data?.pages.flatMap(({ items }) => items), error, showMore, refetch };
}

/** Loads every page of a list that is known to be short. */
export function useAllPages<Item>(queryKey: QueryKey, fetchPage: Fetch<Item>): Pages<Item> {
  const from = async (cursor?: string): Promise<Item[]> => {
    const { items, next } = await fetchPage(cursor);
    return next === undefined ? items : [...items, ...(await from(next))];
  };
  const { data, error, refetch } = useQuery({ queryKey, queryFn: () => from() });
  return { items: data, error, refetch };
}
