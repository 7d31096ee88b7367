import type { Caller } from '@interlock/shared';
import { SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountMenu } from '../common/account/AccountMenu.tsx';
import { Link } from '../common/navigation/Link.tsx';
import { toggleTheme } from '../common/preferences.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { type Page, pagesFor } from './pages.ts';

export function PageHeader({ caller, current }: { caller: Caller; current?: Page }): ReactNode {
  return (
    <header className="flex h-11 items-center gap-1 sm:gap-2 border-b bg-panel pr-1 pl-1.5 sm:pr-2 sm:pl-3 print:hidden">
      <img src="/icon.svg" alt="" className="size-5 max-sm:hidden" />
      <span className="mr-3 font-semibold max-sm:sr-only">Interlock</span>
      <nav aria-label="Pages" className="flex min-w-0 flex-1 gap-0.5 overflow-x-auto p-1">
        {pagesFor(caller).map((page) => (
          <Link
            key={page.path}
            to={page.path}
            aria-current={page === current ? 'page' : undefined}
            className="flex h-7 shrink-0 items-center gap-1 rounded-md px-1.5 sm:px-2.5 font-medium text-muted hover:bg-sunken aria-[current]:bg-sunken aria-[current]:text-ink"
          >
            {page.title}
            {page.Count && <page.Count />}
          </Link>
        ))}
      </nav>
      <IconButton label="Switch between light and dark" icon={SunMoon} data-repeats onClick={toggleTheme} />
      <AccountMenu />
    </header>
  );
}
