import { type ReactNode, useState } from 'react';
import { changePassword } from '../../api/accounts.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { TextInput } from '../../ui/TextInput.tsx';
import { toast } from '../../ui/toast.tsx';
import { NewPasswordField } from './NewPasswordField.tsx';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  async function change(): Promise<void> {
    await changePassword({ current, password });
    toast('Your password is changed.', { tone: 'ok' });
  }
  return (
    <FormDialog
      title="Change your password"
      description="This signs you out everywhere else."
      action="Change password"
      onSubmit={change}
      onClose={onClose}
    >
      <Field label="Current password">
        <TextInput type="password" autoComplete="current-password" required value={current} onChange={setCurrent} />
      </Field>
      <NewPasswordField label="New password" value={password} onChange={setPassword} />
    </FormDialog>
  );
}
