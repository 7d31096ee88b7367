import type { Person } from '@interlock/shared';
import { Ellipsis, KeyRound, Pencil, Plus, UserCheck, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { changePerson } from '../../api/accounts.ts';
import { loadAccount } from '../../common/account/account.ts';
import { NewPasswordField } from '../../common/account/NewPasswordField.tsx';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { PersonDialog } from './PersonDialog.tsx';
import { usePeople } from './queries.ts';
import { Roster, RosterRow } from './Roster.tsx';

interface DialogProps {
  person: Person;
  onClose: () => void;
}

export function PeopleList(): ReactNode {
  const { data, error, refetch } = usePeople();
  const [dialog, setDialog] = useState<ReactNode>();

  function close(): void {
    setDialog(undefined);
    void refetch();
    // The admin may have changed their own roles.
    void loadAccount();
  }

  function actionsFor(person: Person): MenuItem[] {
    const opening = (Shown: (props: DialogProps) => ReactNode) => () =>
      setDialog(<Shown person={person} onClose={close} />);
    return [
      { label: 'Edit name and roles…', icon: Pencil, onSelect: opening(PersonDialog) },
      { label: 'Reset password…', icon: KeyRound, onSelect: opening(ResetDialog) },
      person.disabled
        ? { label: 'Enable…', icon: UserCheck, separated: true, onSelect: opening(DisableDialog) }
        : { label: 'Disable…', icon: UserX, separated: true, danger: true, onSelect: opening(DisableDialog) },
    ];
  }

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setDialog(<PersonDialog onClose={close} />)}>
      Add a person
    </Button>
  );
  return (
    <>
      <Roster title="People" hint="Nobody can sign up. A change of roles counts at once." action={add} error={error}>
        {data?.items.map((person) => (
          <RosterRow
            key={person.id}
            name={person.name}
            about={person.email}
            roles={person.roles}
            inactiveReason={person.disabled ? 'Disabled' : undefined}
          >
            <Menu trigger={<IconButton label={`Manage ${person.name}`} icon={Ellipsis} />} items={actionsFor(person)} />
          </RosterRow>
        ))}
      </Roster>
      {dialog}
    </>
  );
}

function ResetDialog({ person, onClose }: DialogProps): ReactNode {
  const [password, setPassword] = useState('');
  return (
    <FormDialog
      title={`Reset the password of ${person.name}`}
      description="They are signed out everywhere. Tell them the new one, and ask them to change it."
      action="Reset password"
      onSubmit={() => changePerson(person.id, { password })}
      onClose={onClose}
    >
      <NewPasswordField label="New password" value={password} onChange={setPassword} />
    </FormDialog>
  );
}

function DisableDialog({ person: { id, name, disabled }, onClose }: DialogProps): ReactNode {
  const action = disabled ? 'Enable' : 'Disable';
  return (
    <FormDialog
      title={`${action} ${name}?`}
      description={
        disabled
          ? 'They can sign in again, with the roles and the password that they had.'
          : 'They are signed out and cannot sign in. API keys that they made go on working until they are revoked.'
      }
      action={action}
      danger={!disabled}
      onSubmit={() => changePerson(id, { disabled: !disabled })}
      onClose={onClose}
    />
  );
}
