import { type Caller, can, type Permission } from '@interlock/shared';
import type { ComponentType } from 'react';
import { InboxCount } from '../pages/inbox/InboxCount.tsx';
import { onDemand } from '../ui/on-demand.tsx';

export interface Page {
  /** It also gets the addresses below this one, which it reads from `useRoute`. */
  path: string;
  title: string;
  needs: Permission;
  /** What goes under the shared header: a `PageBody`, loaded by `onDemand`. */
  Content: ComponentType;
  /** What follows the title in the header's link. */
  Count?: ComponentType;
  /** Whether the header links to it, for a caller who may open it. By default it does. */
  isListed?: (caller: Caller) => boolean;
}

/** The gallery, which is all that a first visit needs, is loaded without the rest. */
const fromWorkspace = (
  name: Exclude<keyof typeof import('./workspace.ts'), 'OpenGraph' | 'loadImporter'>,
): ComponentType => onDemand(async () => (await import('./workspace.ts'))[name]);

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
    Content: fromWorkspace('RunsPage'),
  },
  {
    path: '/audit',
    title: 'Audit log',
    needs: 'view',
    Content: fromWorkspace('AuditPage'),
  },
  {
    path: '/report',
    title: 'Report',
    needs: 'view',
    Content: fromWorkspace('ReportPage'),
    isListed: () => false,
  },
  {
    path: '/inbox',
    title: 'Inbox',
    needs: 'answer',
    Content: fromWorkspace('InboxPage'),
    Count: InboxCount,
    isListed: hasAccount,
  },
  {
    path: '/people',
    title: 'People',
    needs: 'admin',
    Content: fromWorkspace('PeoplePage'),
    isListed: hasAccount,
  },
];

export const pageAt = (path: string): Page | undefined =>
  PAGES.find((page) => path === page.path || path.startsWith(`${page.path}/`));

export const pagesFor = (caller: Caller): Page[] =>
  PAGES.filter(({ needs, isListed }) => can(caller, needs) && (isListed?.(caller) ?? true));
