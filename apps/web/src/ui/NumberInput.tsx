import { type Currency, fromMinor, type NumberBounds, readAmount, readNumber } from '@interlock/shared';
import { type ReactNode, useEffect, useRef } from 'react';
import { cx } from './cx.ts';
import { Message } from './Field.tsx';
import { TextInput, type TextInputProps } from './TextInput.tsx';
import { useReportUnsaved } from './unsaved-text.ts';
import { useTypedNumber } from './use-typed-number.ts';

export interface NumberInputProps extends Omit<TextInputProps, 'value' | 'onChange' | 'min' | 'max'>, NumberBounds {
  value: number | undefined;
  /** Receives `undefined` for an empty box (unless `required`), and the previous value when the text is refused. */
  onChange: (value: number | undefined) => void;
  /** The form's objection to the value. It is shown only while the text itself is a valid number. */
  problem?: string;
  /** Writes the number for reading, as with commas. Its plain digits are shown while the box has the focus. */
  format?: (value: number) => string;
  /** The value and its bounds are in this currency's minor unit, and the box shows and takes decimals. */
  currency?: Currency;
}

export function NumberInput({
  value,
  onChange,
  integer,
  min,
  above,
  max,
  problem,
  format,
  currency,
  ...rest
}: NumberInputProps): ReactNode {
  const { typed, type, settle } = useTypedNumber(value, onChange);
  const bounds = { integer, min, above, max, required: rest.required };
  const isAmount = currency && value !== undefined && Number.isSafeInteger(value);
  const digits = isAmount ? fromMinor(value, currency) : value?.toString();
  const isLarge = value !== undefined && Math.abs(value) >= 1000;
  const readable = isAmount ? `${digits} ${currency.code}` : isLarge ? format?.(value) : undefined;
  return (
    <NumberBox
      inputMode={integer && !currency ? 'numeric' : 'decimal'}
      value={typed?.text ?? digits ?? ''}
      problem={typed?.problem ?? problem}
      onChange={(text) => type(text, currency ? readAmount(text, currency, bounds) : readNumber(text, bounds))}
      atRest={typed ? undefined : readable}
      onBlur={settle}
      {...rest}
      placeholder={rest.placeholder ?? (currency && `${fromMinor(0, currency)} ${currency.code}`)}
    />
  );
}

interface NumberBoxProps extends TextInputProps {
  problem?: string;
  /** Covers the text until the box gets the focus. Changing the text itself then would move the caret. */
  atRest?: string;
}

/** A text box for a number, which also shows why its text is refused. */
export function NumberBox({ problem, atRest, className, ...input }: NumberBoxProps): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  useReportUnsaved(box, { text: problem && input.value, problem });
  // Marking the box invalid stops its form from being submitted while the text differs from the value.
  useEffect(() => box.current?.setCustomValidity(problem ?? ''), [problem]);
  return (
    <div className={cx('relative flex min-w-0 flex-col gap-1', className)}>
      <TextInput
        ref={box}
        className={cx('peer tabular-nums', atRest && 'not-focus:text-transparent!')}
        {...(problem && { 'aria-invalid': true })}
        {...input}
      />
      {atRest && (
        <span
          aria-hidden
          className="control pointer-events-none absolute inset-x-0 top-0 h-7 truncate border-transparent! bg-transparent! leading-6.5! tabular-nums peer-focus:hidden forced-colors:hidden"
        >
          {atRest}
        </span>
      )}
      {problem && (
        <div role="alert">
          <Message tone="error">{problem}</Message>
        </div>
      )}
    </div>
  );
}
