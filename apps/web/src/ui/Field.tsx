import { CircleAlert, TriangleAlert } from 'lucide-react';
import { createContext, type ReactNode, useContext, useId } from 'react';
import { useCurrentWords } from './current-words.ts';
import { cx } from './cx.ts';

export interface ControlProps {
  id?: string;
  'aria-labelledby'?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

const FieldContext = createContext<ControlProps>({});

/**
 * Returns the ARIA props that link a control to its Field. A control with its own `aria-label` gets only the
 * description.
 */
export function useControl(ownLabel?: string): ControlProps {
  const control = useContext(FieldContext);
  return ownLabel === undefined
    ? control
    : { 'aria-describedby': control['aria-describedby'], 'aria-invalid': control['aria-invalid'] };
}

export function Message({ tone, children }: { tone: 'error' | 'warning'; children: ReactNode }): ReactNode {
  const Icon = tone === 'error' ? CircleAlert : TriangleAlert;
  return (
    <p className={cx('flex gap-1.5 text-xs', tone === 'error' ? 'text-danger' : 'text-warn')}>
      <Icon aria-hidden size={12} className="mt-0.5 shrink-0" />
      <span className="min-w-0 wrap-anywhere">{useCurrentWords(children)}</span>
    </p>
  );
}

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  warning?: ReactNode;
  /** Content for the far end of the label's line. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Wraps one control with a label, a hint and any problems. The control links itself to them with `useControl`. */
export function Field({ label, hideLabel, hint, error, warning, aside, className, children }: FieldProps): ReactNode {
  const id = useId();
  const hasNotes = Boolean(hint || error || warning);
  const control = {
    id,
    'aria-labelledby': `${id}label`,
    'aria-describedby': hasNotes ? `${id}notes` : undefined,
    'aria-invalid': error ? true : undefined,
  };
  return (
    <div className={cx('relative flex min-w-0 flex-col gap-1', className)}>
      <div className={hideLabel ? 'sr-only' : 'flex items-end justify-between gap-2'}>
        <label id={`${id}label`} htmlFor={id} className="min-w-0 font-medium text-muted text-xs wrap-anywhere">
          {label}
        </label>
        {aside}
      </div>
      <FieldContext value={control}>{children}</FieldContext>
      {hasNotes && (
        <div id={`${id}notes`} className="flex flex-col gap-1">
          {error && <Message tone="error">{error}</Message>}
          {warning && <Message tone="warning">{warning}</Message>}
          {hint && !error && <p className="text-faint text-xs">{hint}</p>}
        </div>
      )}
    </div>
  );
}
