import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '../../common/account/account.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { PageBody } from '../../ui/PageBody.tsx';
import { KeyList } from './KeyList.tsx';
import { PeopleList } from './PeopleList.tsx';

export function PeoplePage(): ReactNode {
  const hasAccounts = useAccount(({ caller }) => caller?.kind !== 'local');
  return (
    <PageBody title="People and API keys" hint="Who and what may use this server, and in which roles.">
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
    </PageBody>
  );
}
