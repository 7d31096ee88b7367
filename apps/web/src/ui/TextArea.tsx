import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx.ts';
import { useControl } from './Field.tsx';

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
  mono?: boolean;
}

/** A text area that grows to fit its text. */
export function TextArea({ onChange, mono, className, ...rest }: TextAreaProps): ReactNode {
  return (
    <textarea
      rows={2}
      spellCheck={mono ? false : undefined}
      {...useControl(rest['aria-label'])}
      className={cx(
        'control field-sizing-content max-h-64 min-h-12 resize-none py-1',
        mono && 'font-mono text-xs',
        className,
      )}
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    />
  );
}
