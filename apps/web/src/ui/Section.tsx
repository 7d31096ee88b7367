import { ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { cx } from './cx.ts';
import { useIsLocked } from './Locked.tsx';

interface SectionProps {
  title: string;
  hint?: ReactNode;
  /** Content for the far end of the title's line. */
  action?: ReactNode;
  collapsible?: boolean;
  /** Whether a collapsible section starts out open. */
  defaultOpen?: boolean;
  className?: string;
  children?: ReactNode;
}

/** A titled part of a panel, with its own padding and a line below it. */
export function Section({
  title,
  hint,
  action,
  collapsible,
  defaultOpen = true,
  className,
  children,
}: SectionProps): ReactNode {
  const id = useId();
  const [chosen, choose] = useState<boolean>();
  // A locked section stays open, because the button that unfolds it would be disabled.
  const canFold = !useIsLocked() && collapsible;
  const isOpen = !canFold || (chosen ?? defaultOpen);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot share its line with the action
    <div role="group" aria-labelledby={id} className={cx('border-line border-b px-3 py-2 last:border-b-0', className)}>
      <div className="flex min-h-6 items-center justify-between gap-2">
        <h3 id={id} className="min-w-0 flex-1 font-semibold text-ink text-xs">
          {canFold ? (
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => choose(!isOpen)}
              className="flex h-6 w-full items-center gap-1 rounded text-left"
            >
              {title}
              <ChevronRight
                aria-hidden
                size={12}
                className={cx('text-faint transition-transform', isOpen && 'rotate-90')}
              />
            </button>
          ) : (
            title
          )}
        </h3>
        {action}
      </div>
      {isOpen && hint && <p className="text-faint text-xs">{hint}</p>}
      {isOpen && children && (
        // Focus pins the section open, so that emptying a control does not fold it away while the user is typing.
        <div className="mt-1.5 mb-1 flex flex-col gap-3" onFocusCapture={() => choose(true)}>
          {children}
        </div>
      )}
    </div>
  );
}
