import { type Caller, can, type Permission } from '@interlock/shared';
import type { ComponentType } from 'react';
import { onDemand } from '../ui/on-demand.tsx';

export interface Page {
  /** It also gets the addresses below this one, which it reads from `useRoute`. */
  path: string;
  title: string;
  needs: Permission;
  /** What goes under the shared header: a `<main>`, loaded by `onDemand`. */
  Content: ComponentType;
  /** Whether the header links to it, for a caller who may open it. By default it does. */
  isListed?: (caller: Caller) => boolean;
}

const hasAccount = ({ kind }: Caller): boolean => kind !== 'local';

/** Every page but the editor, in the order of the header's links. */
const PAGES: Page[] = [
  {
    path: '/',
    title: 'Graphs',
    needs: 'view',
    Content: onDemand(async () => (await import('../features/gallery/Gallery.tsx')).Gallery),
  },
  {
    path: '/runs',
    title: 'Runs',
    needs: 'view',
    Content: onDemand(async () => (await import('../features/runs-page/RunsPage.tsx')).RunsPage),
  },
  {
    path: '/audit',
    title: 'Audit log',
    needs: 'view',
    Content: onDemand(async () => (await import('../features/audit/AuditPage.tsx')).AuditPage),
  },
  {
    path: '/report',
    title: 'Report',
    needs: 'view',
    Content: onDemand(async () => (await import('../features/report/ReportPage.tsx')).ReportPage),
    isListed: () => false,
  },
  {
    path: '/inbox',
    title: 'Inbox',
    needs: 'answer',
    Content: onDemand(async () => (await import('../features/inbox/InboxPage.tsx')).InboxPage),
    isListed: hasAccount,
  },
  {
    path: '/people',
    title: 'People',
    needs: 'admin',
    Content: onDemand(async () => (await import('../features/people/PeoplePage.tsx')).PeoplePage),
    isListed: hasAccount,
  },
];

export const pageAt = (path: string): Page | undefined =>
  PAGES.find((page) => path === page.path || path.startsWith(`${page.path}/`));

export const pagesFor = (caller: Caller): Page[] =>
  PAGES.filter(({ needs, isListed }) => can(caller, needs) && (isListed?.(caller) ?? true));
