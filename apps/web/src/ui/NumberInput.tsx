import { type ReactNode, useState } from 'react';
import { cx } from './cx.ts';
import { readNumber } from './number.ts';
import { TextInput, type TextInputProps } from './TextInput.tsx';

export interface NumberInputProps extends Omit<TextInputProps, 'value' | 'onChange' | 'min' | 'max'> {
  value: number | undefined;
  /** Gets `undefined` for an empty box (unless `required`), and is not called for text that is not an allowed number. */
  onChange: (value: number | undefined) => void;
  integer?: boolean;
  min?: number;
  max?: number;
}

export function NumberInput({
  value,
  onChange,
  integer,
  min,
  max,
  className,
  onBlur,
  ...rest
}: NumberInputProps): ReactNode {
  // What is typed stays as typed ("1.", "75,0") until the value changes from elsewhere.
  const [draft, setDraft] = useState<{ text: string; value: number | undefined; problem?: string }>();
  const typed = draft?.value === value ? draft : undefined;

  function type(text: string): void {
    const { number, problem } = readNumber(text, { integer, min, max, required: rest.required });
    setDraft({ text, value: problem ? value : number, problem });
    if (!problem && number !== value) onChange(number);
  }

  return (
    <span className={cx('flex min-w-0 flex-col gap-1', className)}>
      <TextInput
        inputMode={integer ? 'numeric' : 'decimal'}
        className="tabular-nums"
        value={typed?.text ?? value?.toString() ?? ''}
        onChange={type}
        onBlur={(event) => {
          if (!typed?.problem) setDraft(undefined);
          onBlur?.(event);
        }}
        // A form is not sent while the box shows something other than its value.
        ref={(input) => input?.setCustomValidity(typed?.problem ?? '')}
        {...(typed?.problem && { 'aria-invalid': true })}
        {...rest}
      />
      {typed?.problem && (
        <span role="alert" className="text-danger text-xs">
          {typed.problem}
        </span>
      )}
    </span>
  );
}
