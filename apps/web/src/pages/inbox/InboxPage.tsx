import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageBody } from '../../ui/PageBody.tsx';
import { InboxCard } from './InboxCard.tsx';
import { useInbox } from './use-inbox.ts';
import { useStableList } from './use-stable-list.ts';

export function InboxPage(): ReactNode {
  const { items, error, showMore } = useInbox();
  const rows = useStableList(items ?? [], ({ run, interrupt }) => `${run.id} ${interrupt.id}`);
  return (
    <PageBody title="Inbox" hint="What waits for you, the earliest deadline first. New questions appear at the end.">
      {items && rows.length === 0 && (
        <div className="rounded-xl border bg-panel py-6">
          <EmptyState icon={Inbox} title="Nothing waits for you">
            Approvals for your roles come here, unless you started their run.
          </EmptyState>
        </div>
      )}
      <div className="touch grid grid-cols-1 items-start gap-4 empty:hidden md:grid-cols-2">
        {rows.map(({ key, item, isGone }) => (
          <InboxCard key={key} item={item} isGone={isGone} />
        ))}
      </div>
      {error && <Notice tone="warn">{error.message}</Notice>}
      {showMore && (
        <Button className="self-start" onClick={showMore}>
          Show more
        </Button>
      )}
    </PageBody>
  );
}
