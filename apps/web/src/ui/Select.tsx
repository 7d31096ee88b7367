import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { cx } from './cx.ts';
import { useControl } from './Field.tsx';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  /** Options with the same group are listed together under that heading. */
  group?: string;
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<'select'>, 'value' | 'onChange' | 'children'> {
  value: Value | undefined;
  onChange: (value: Value) => void;
  options: readonly Option<Value>[];
  /** The text to show while nothing is chosen. */
  placeholder?: string;
}

/** A list with more options than this is rendered only while it is in use, since every edit would render it again. */
const MOST_ALWAYS_LISTED = 200;

export function Select<Value extends string>({
  value,
  onChange,
  options: all,
  placeholder = 'Choose…',
  className,
  ...rest
}: SelectProps<Value>): ReactNode {
  const [isInUse, setInUse] = useState(false);
  const options =
    isInUse || all.length <= MOST_ALWAYS_LISTED ? all : all.filter((option) => option.value === (value ?? ''));
  const isListed = options.some((option) => option.value === (value ?? ''));
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  const listed = (group: string | undefined): ReactNode =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} className="text-ink">
          {option.label}
        </option>
      ));
  return (
    <span className={cx('relative flex min-w-0', className)}>
      <select
        {...useControl(rest['aria-label'])}
        className={cx('control h-7 cursor-pointer appearance-none truncate pr-6', !isListed && !value && 'text-faint')}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value as Value)}
        onPointerDown={() => setInUse(true)}
        onFocus={() => setInUse(true)}
        onBlur={() => setInUse(false)}
        {...rest}
      >
        {!isListed && (
          <option value={value ?? ''} disabled>
            {value || placeholder}
          </option>
        )}
        {listed(undefined)}
        {groups.map((group) => (
          <optgroup key={group} label={group} className="text-muted">
            {listed(group)}
          </optgroup>
        ))}
      </select>
      <ChevronDown aria-hidden size={13} className="pointer-events-none absolute top-2 right-1.5 text-faint" />
    </span>
  );
}
