import { CircleUser, KeyRound, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { toast } from '../../ui/toast.tsx';
import { signOut, useAccount } from './account.ts';

const PasswordDialog = onDemand(async () => (await import('./PasswordDialog.tsx')).PasswordDialog);

function leave(): void {
  signOut().catch((error: Error) => toast(`You are still signed in. ${error.message}`, { tone: 'danger' }));
}

/** The menu of the person who is signed in. It is not shown on a server without accounts. */
export function AccountMenu({ compact }: { compact?: boolean }): ReactNode {
  const caller = useAccount((account) => account.caller);
  const [isChanging, setChanging] = useState(false);
  if (caller?.kind !== 'person') return null;
  const trigger = (
    <Button
      variant="ghost"
      icon={CircleUser}
      aria-label={`Account: ${caller.name}`}
      title={`${caller.name}. Roles: ${caller.roles.join(', ') || 'none'}`}
    >
      {!compact && <span className="max-w-40 truncate max-sm:hidden">{caller.name}</span>}
    </Button>
  );
  const items = [
    { label: 'Change password…', icon: KeyRound, onSelect: () => setChanging(true) },
    { label: 'Sign out', icon: LogOut, onSelect: leave },
  ];
  return (
    <>
      <Menu trigger={trigger} items={items} />
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </>
  );
}
