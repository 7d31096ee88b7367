import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { cx } from './cx.ts';

interface TabsProps<Value extends string> {
  /** The accessible name of the row of tabs. */
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  tabs: readonly { value: Value; label: ReactNode; badge?: ReactNode }[];
  /** Shown at the far end of the row. */
  actions?: ReactNode;
  className?: string;
  /** The content of the chosen tab. It fills the height that is left, and scrolls. */
  children: ReactNode;
}

/** Radix's tabs would be a thirtieth of the editor's first load. */
export function Tabs<Value extends string>({
  label,
  value,
  onChange,
  tabs,
  actions,
  className,
  children,
}: TabsProps<Value>): ReactNode {
  const id = useId();
  // Tab reaches the row even while none of its tabs is the chosen one.
  const current = Math.max(
    0,
    tabs.findIndex((tab) => tab.value === value),
  );

  function moveByKey(event: KeyboardEvent): void {
    const to = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const button = [...event.currentTarget.querySelectorAll('button')].at(to % tabs.length);
    button?.focus();
    button?.click();
  }

  return (
    <div className={cx('flex min-h-0 min-w-0 flex-col', className)}>
      <div className="flex h-9 shrink-0 items-center gap-2 border-line border-b px-1.5">
        <div role="tablist" aria-label={label} className="flex min-w-0 flex-1 gap-0.5" onKeyDown={moveByKey}>
          {tabs.map((tab, index) => (
            <button
              key={tab.value}
              type="button"
              role="tab"
              id={`${id}-${index}`}
              aria-controls={id}
              aria-selected={tab.value === value}
              tabIndex={index === current ? 0 : -1}
              onClick={() => tab.value !== value && onChange(tab.value)}
              className="flex h-6.5 items-center gap-1.5 whitespace-nowrap rounded-md px-2 font-medium text-muted text-xs transition-colors hover:text-ink aria-selected:bg-sunken aria-selected:text-ink"
            >
              {tab.label}
              {tab.badge}
            </button>
          ))}
        </div>
        {actions}
      </div>
      <div
        role="tabpanel"
        id={id}
        aria-labelledby={`${id}-${current}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel is focused to be scrolled
        tabIndex={0}
        className="relative min-h-0 flex-1 overflow-auto -outline-offset-2"
      >
        {children}
      </div>
    </div>
  );
}
