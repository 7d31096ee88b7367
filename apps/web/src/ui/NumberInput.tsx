import { type NumberBounds, readNumber } from '@interlock/shared';
import { type ReactNode, useEffect, useRef } from 'react';
import { cx } from './cx.ts';
import { Message } from './Field.tsx';
import { TextInput, type TextInputProps } from './TextInput.tsx';
import { useReportUnsaved } from './unsaved-text.ts';
import { useTypedNumber } from './use-typed-number.ts';

export interface NumberInputProps extends Omit<TextInputProps, 'value' | 'onChange' | 'min' | 'max'>, NumberBounds {
  value: number | undefined;
  /** Gets `undefined` for an empty box (unless `required`), and the earlier value again when a text is refused. */
  onChange: (value: number | undefined) => void;
  /** What the form has against the value. A problem of the text comes before it. */
  problem?: string;
}

export function NumberInput({
  value,
  onChange,
  integer,
  min,
  above,
  max,
  problem,
  ...rest
}: NumberInputProps): ReactNode {
  const { typed, type, settle } = useTypedNumber(value, onChange);
  return (
    <NumberBox
      inputMode={integer ? 'numeric' : 'decimal'}
      value={typed?.text ?? value?.toString() ?? ''}
      problem={typed?.problem ?? problem}
      onChange={(text) => type(text, readNumber(text, { integer, min, above, max, required: rest.required }))}
      onBlur={settle}
      {...rest}
    />
  );
}

/** The box of a number, with the reason why its text is refused. */
export function NumberBox({ problem, className, ...input }: TextInputProps & { problem?: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  useReportUnsaved(box, problem && input.value, problem);
  // A form is not sent while the box shows something other than its value.
  useEffect(() => box.current?.setCustomValidity(problem ?? ''), [problem]);
  return (
    <div className={cx('flex min-w-0 flex-col gap-1', className)}>
      <TextInput ref={box} className="tabular-nums" {...(problem && { 'aria-invalid': true })} {...input} />
      {problem && (
        <div role="alert">
          <Message tone="error">{problem}</Message>
        </div>
      )}
    </div>
  );
}
