import { type Caller, can } from '@interlock/shared';
import { FileQuestion, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../ui/EmptyState.tsx';
import { preloadAll } from '../ui/on-demand.tsx';
import { useFirstUse } from '../ui/use-first-use.ts';
import { PageHeader } from './PageHeader.tsx';
import { pageAt, pagesFor } from './pages.ts';

/** Shows the page for an address, under the header that all pages share. */
export function OpenPage({ path, caller }: { path: string; caller: Caller }): ReactNode {
  // The editor's code is fetched early, so that it has arrived by the time a graph is chosen.
  useFirstUse(preloadAll);
  // A user who may not see the graphs starts at the first page that their roles allow.
  const page = (path === '/' && pagesFor(caller)[0]) || pageAt(path);
  return (
    <div className="min-h-dvh">
      <title>{page && page.path !== '/' ? `${page.title} · Interlock` : 'Interlock'}</title>
      <PageHeader caller={caller} current={page} />
      {page && can(caller, page.needs) ? (
        <page.Content />
      ) : (
        <main className="py-24">
          <h1 className="sr-only">{page?.title ?? 'Not found'}</h1>
          <EmptyState
            icon={page ? Lock : FileQuestion}
            title={page ? 'Your roles do not open this page' : 'There is no such page'}
          >
            {page ? `It needs the role “${page.needs}”, which an admin can give you.` : 'Check the address.'}
          </EmptyState>
        </main>
      )}
    </div>
  );
}
