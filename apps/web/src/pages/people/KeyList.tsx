import { type ApiKey, type IssuedKey, KEY_ROLES, type NewKey } from '@interlock/shared';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { makeKey, revokeKey } from '../../api/accounts.ts';
import { Copyable } from '../../common/Snippet.tsx';
import { formatTime } from '../../common/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { useKeys } from './queries.ts';
import { RoleChoices } from './RoleChoices.tsx';
import { Roster, RosterRow } from './Roster.tsx';

export function KeyList(): ReactNode {
  const { data, error, refetch } = useKeys();
  const [isMaking, setMaking] = useState(false);
  const [issued, setIssued] = useState<IssuedKey>();
  const [toRevoke, setToRevoke] = useState<ApiKey>();

  async function make(key: NewKey): Promise<void> {
    setIssued(await makeKey(key));
    void refetch();
  }

  const add = (
    <Button icon={Plus} onClick={() => setMaking(true)}>
      Make a key
    </Button>
  );
  return (
    <>
      <Roster title="API keys" hint="One for each service that calls this server." action={add} error={error}>
        {data?.items.map((key) => (
          <RosterRow
            key={key.id}
            name={key.name}
            about={`${key.prefix}… · made by ${key.madeBy.name}, ${formatTime(key.madeAt)}`}
            roles={key.roles}
            inactiveReason={key.revokedAt === undefined ? undefined : `Revoked ${formatTime(key.revokedAt)}`}
          >
            {key.revokedAt === undefined && (
              <Button variant="ghost" aria-label={`Revoke ${key.name}`} onClick={() => setToRevoke(key)}>
                Revoke
              </Button>
            )}
          </RosterRow>
        ))}
      </Roster>
      {isMaking && !issued && <NewKeyDialog onMake={make} onClose={() => setMaking(false)} />}
      {issued && <IssuedKeyDialog issued={issued} onClose={() => setIssued(undefined)} />}
      {toRevoke && (
        <FormDialog
          title={`Revoke the key of ${toRevoke.name}?`}
          description="It stops working at once, and for good. Runs that it started go on."
          action="Revoke"
          danger
          onSubmit={() => revokeKey(toRevoke.id).then(() => refetch())}
          onClose={() => setToRevoke(undefined)}
        />
      )}
    </>
  );
}

function NewKeyDialog({ onMake, onClose }: { onMake: (key: NewKey) => Promise<void>; onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [roles, setRoles] = useState<NewKey['roles']>(['run']);
  return (
    <FormDialog
      title="Make an API key"
      description="Its runs count as started by you, so an approval that asks for a role must come from someone else."
      action="Make key"
      onSubmit={() => onMake({ name, roles })}
      onClose={onClose}
    >
      <Field label="Service" hint="Its name on runs and in the audit log.">
        <TextInput required value={name} onChange={setName} />
      </Field>
      <RoleChoices legend="Roles" offered={KEY_ROLES} roles={roles} onChange={setRoles} />
    </FormDialog>
  );
}

function IssuedKeyDialog({ issued, onClose }: { issued: IssuedKey; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title={`The key of ${issued.name}`}
      description="Copy it now: it is not shown again. The service sends it as “Authorization: Bearer KEY”."
      wide
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <Copyable label="API key" text={issued.key} />
    </Dialog>
  );
}
