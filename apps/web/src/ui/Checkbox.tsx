import { type ComponentProps, type ReactNode, useId } from 'react';
import { cx } from './cx.ts';

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: ReactNode;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, onChange, className, ...rest }: CheckboxProps): ReactNode {
  const hintId = useId();
  return (
    <div className={cx('min-w-0', className)}>
      <label className="flex min-h-6 w-fit cursor-pointer items-start gap-2 py-0.5 text-sm">
        <input
          type="checkbox"
          aria-describedby={hint && hintId}
          className="mt-[3px] size-3.5 shrink-0 cursor-pointer accent-accent"
          onChange={(event) => onChange(event.target.checked)}
          {...rest}
        />
        {label}
      </label>
      {hint && (
        <p id={hintId} className="pl-5.5 text-faint text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}
