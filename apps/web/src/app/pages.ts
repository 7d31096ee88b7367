import { type Caller, can, type Permission } from '@interlock/shared';
import type { ComponentType } from 'react';
import { InboxCount } from '../pages/inbox/InboxCount.tsx';
import { onDemand } from '../ui/on-demand.tsx';

export interface Page {
  /** The page also handles the addresses below this path, which it reads from `useRoute`. */
  path: string;
  title: string;
  needs: Permission;
  /** The page's body, which goes under the shared header. */
  Content: ComponentType;
  /** A count that follows the title in the header's link. */
  Count?: ComponentType;
  /** Whether the header links to the page for a caller who may open it. The default is true. */
  isListed?: (caller: Caller) => boolean;
}

const hasAccount = ({ kind }: Caller): boolean => kind !== 'local';

/** Every page but the editor, in the order of the header's links. */
const PAGES: Page[] = [
  {
    path: '/',
    title: 'Graphs',
    needs: 'view',
    Content: onDemand(async () => (await import('../pages/gallery/Gallery.tsx')).Gallery),
  },
  {
    path: '/runs',
    title: 'Runs',
    needs: 'view',
    Content: onDemand(async () => (await import('../pages/runs/RunsPage.tsx')).RunsPage),
  },
  {
    path: '/audit',
    title: 'Audit log',
    needs: 'view',
    Content: onDemand(async () => (await import('../pages/audit/AuditPage.tsx')).AuditPage),
  },
  {
    path: '/report',
    title: 'Report',
    needs: 'view',
    Content: onDemand(async () => (await import('../pages/report/ReportPage.tsx')).ReportPage),
    isListed: () => false,
  },
  {
    path: '/inbox',
    title: 'Inbox',
    needs: 'answer',
    Content: onDemand(async () => (await import('../pages/inbox/InboxPage.tsx')).InboxPage),
    Count: InboxCount,
    isListed: hasAccount,
  },
  {
    path: '/people',
    title: 'People',
    needs: 'admin',
    Content: onDemand(async () => (await import('../pages/people/PeoplePage.tsx')).PeoplePage),
    isListed: hasAccount,
  },
];

export const pageAt = (path: string): Page | undefined =>
  PAGES.find((page) => path === page.path || path.startsWith(`${page.path}/`));

export const pagesFor = (caller: Caller): Page[] =>
  PAGES.filter(({ needs, isListed }) => can(caller, needs) && (isListed?.(caller) ?? true));
