import type { Page } from '@interlock/shared';
import { type QueryKey, useInfiniteQuery, useQuery } from '@tanstack/react-query';

export interface Pages<Item> {
  /** Absent until the first page is there. */
  items?: Item[];
  error: Error | null;
  /** Absent after the last page. */
  showMore?: () => void;
}

type Fetch<Item> = (cursor?: string) => Promise<Page<Item>>;
type Freshness = { refetchInterval: number; gcTime: number };

/** A list that grows by a page when asked. */
export function usePages<Item>(queryKey: QueryKey, fetchPage: Fetch<Item>, freshness?: Freshness): Pages<Item> {
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    ...freshness,
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  });
  const showMore = hasNextPage ? (): void => void fetchNextPage({ cancelRefetch: false }) : undefined;
  return { items: data?.pages.flatMap(({ items }) => items), error, showMore };
}

/** A short list, whole. */
export function useAllPages<Item>(queryKey: QueryKey, fetchPage: Fetch<Item>): Pages<Item> {
  const from = async (cursor?: string): Promise<Item[]> => {
    const { items, next } = await fetchPage(cursor);
    return next === undefined ? items : [...items, ...(await from(next))];
  };
  const { data, error } = useQuery({ queryKey, queryFn: () => from() });
  return { items: data, error };
}
