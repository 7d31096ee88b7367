import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../state/session.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { KeyList } from './KeyList.tsx';
import { PeopleList } from './PeopleList.tsx';

export function PeoplePage(): ReactNode {
  const hasAccounts = useSession(({ caller }) => caller?.kind !== 'local');
  return (
    <main className="mx-auto flex max-w-4xl flex-col gap-10 px-4 py-8 sm:px-8">
      <h1 className="sr-only">People and API keys</h1>
      {hasAccounts ? (
        <>
          <PeopleList />
          <KeyList />
        </>
      ) : (
        <EmptyState icon={Users} title="This server has no accounts">
          It asks for them when it is started with --auth.
        </EmptyState>
      )}
    </main>
  );
}
