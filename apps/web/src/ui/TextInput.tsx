import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx.ts';
import { useControl } from './Field.tsx';

export interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
  mono?: boolean;
}

export function TextInput({ onChange, mono, className, ...rest }: TextInputProps): ReactNode {
  return (
    <input
      type="text"
      autoComplete="off"
      spellCheck={mono ? false : undefined}
      {...useControl(rest['aria-label'])}
      className={cx('control h-7', mono && 'font-mono text-xs placeholder:font-sans placeholder:text-sm', className)}
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    />
  );
}
