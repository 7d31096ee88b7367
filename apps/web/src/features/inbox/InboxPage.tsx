import { useInfiniteQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { listInbox } from '../../api/inbox.ts';
import { Button } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Notice } from '../runs/Notice.tsx';
import { InboxCard } from './InboxCard.tsx';
import { useSteadyList } from './use-steady-list.ts';

const REFRESH_MS = 5000;

export function InboxPage(): ReactNode {
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['inbox'],
    queryFn: ({ pageParam }) => listInbox(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  const rows = useSteadyList(
    data?.pages.flatMap(({ items }) => items) ?? [],
    ({ run, interrupt }) => `${run.id} ${interrupt.id}`,
  );
  return (
    <main className="touch mx-auto flex max-w-2xl flex-col gap-3 px-3 py-5 sm:px-8 sm:py-8">
      <div className="px-1">
        <h1 className="font-semibold text-lg tracking-tight">Inbox</h1>
        <p className="text-muted">What waits for you, the earliest deadline first. New questions appear at the end.</p>
      </div>
      {data && rows.length === 0 && (
        <div className="rounded-xl border bg-panel py-6">
          <EmptyState icon={Inbox} title="Nothing waits for you">
            Approvals for your roles come here, unless you started their run.
          </EmptyState>
        </div>
      )}
      {rows.map(({ key, item, isGone }) => (
        <InboxCard key={key} item={item} isGone={isGone} />
      ))}
      {error && <Notice tone="warn">{error.message}</Notice>}
      {hasNextPage && <Button onClick={() => fetchNextPage()}>Show more</Button>}
    </main>
  );
}
