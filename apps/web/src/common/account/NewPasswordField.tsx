import { PASSWORD_LENGTH } from '@interlock/shared';
import type { ReactNode } from 'react';
import { Field } from '../../ui/Field.tsx';
import { TextInput } from '../../ui/TextInput.tsx';

interface NewPasswordFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function NewPasswordField({ label, ...input }: NewPasswordFieldProps): ReactNode {
  const { min, max } = PASSWORD_LENGTH;
  return (
    <Field label={label} hint={`At least ${min} characters.`}>
      <TextInput type="password" autoComplete="new-password" required minLength={min} maxLength={max} {...input} />
    </Field>
  );
}
