import type { ReactNode } from 'react';
import { Message } from './Field.tsx';

interface GroupProps {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

/** Shows several controls under one label, indented behind a vertical line. */
export function Group({ label, hint, error, aside, children }: GroupProps): ReactNode {
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-col gap-1">
      <div className="flex items-end justify-between gap-2">
        <span className="min-w-0 font-medium text-muted text-xs wrap-anywhere">{label}</span>
        {aside}
      </div>
      {hint && <p className="text-faint text-xs">{hint}</p>}
      <div className="flex flex-col gap-2 border-line border-l-2 py-0.5 pl-2.5">{children}</div>
      {error && <Message tone="error">{error}</Message>}
    </fieldset>
  );
}
