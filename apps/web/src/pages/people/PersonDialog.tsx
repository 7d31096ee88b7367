import { PERMISSIONS, type Person } from '@interlock/shared';
import { type ReactNode, useState } from 'react';
import { addPerson, changePerson } from '../../api/accounts.ts';
import { NewPasswordField } from '../../common/account/NewPasswordField.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { useKnownRoles } from './queries.ts';
import { isPermission, RoleChoices } from './RoleChoices.tsx';

/** Edits a person's name and roles, or adds a person if `person` is absent. */
export function PersonDialog({ person, onClose }: { person?: Person; onClose: () => void }): ReactNode {
  const [name, setName] = useState(person?.name ?? '');
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [ticked, setTicked] = useState(person?.roles ?? ['view']);
  const [typed, setTyped] = useState('');
  const graphRoles = [...new Set(useKnownRoles())].filter((role) => !isPermission(role)).sort();
  const others = typed.split(',').map((role) => role.trim());
  const roles = [...ticked, ...others.filter(Boolean)];
  const cannotUse = !roles.every(isPermission) && !roles.includes('answer');

  return (
    <FormDialog
      title={person ? `Edit ${person.name}` : 'Add a person'}
      action={person ? 'Save' : 'Add'}
      onSubmit={() => (person ? changePerson(person.id, { name, roles }) : addPerson({ name, email, password, roles }))}
      onClose={onClose}
    >
      <Field label="Name">
        <TextInput required value={name} onChange={setName} />
      </Field>
      {!person && (
        <>
          <Field label="Email">
            <TextInput type="email" required value={email} onChange={setEmail} />
          </Field>
          <NewPasswordField label="First password" value={password} onChange={setPassword} />
        </>
      )}
      <RoleChoices legend="Roles" offered={PERMISSIONS} roles={ticked} onChange={setTicked} />
      {graphRoles.length > 0 && (
        <RoleChoices legend="Roles that approvals ask for" offered={graphRoles} roles={ticked} onChange={setTicked} />
      )}
      <Field
        label="Other roles"
        hint="Roles that a graph’s approvals ask for, separated by commas."
        warning={cannotUse && 'To give approvals they also need the role “answer”.'}
      >
        <TextInput mono placeholder="risk_officer" value={typed} onChange={setTyped} />
      </Field>
    </FormDialog>
  );
}
