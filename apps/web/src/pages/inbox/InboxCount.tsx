import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { useInbox } from './use-inbox.ts';

export function InboxCount(): ReactNode {
  const { items, showMore } = useInbox();
  if (!items?.length) return null;
  return (
    <Badge tone="warn">
      {items.length}
      {showMore && '+'}
      <span className="sr-only"> waiting</span>
    </Badge>
  );
}
