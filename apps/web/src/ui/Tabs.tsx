import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { cx } from './cx.ts';

interface TabsProps<Value extends string> {
  /** The accessible name of the row of tabs. */
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  tabs: readonly { value: Value; label: ReactNode; badge?: ReactNode }[];
  /** Controls to show at the far end of the row. */
  actions?: ReactNode;
  className?: string;
  /** The content of the chosen tab. It fills the height that is left, and scrolls. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  value,
  onChange,
  tabs,
  actions,
  className,
  children,
}: TabsProps<Value>): ReactNode {
  return (
    <Primitive.Root
      value={value}
      onValueChange={(chosen) => onChange(chosen as Value)}
      className={cx('flex min-h-0 min-w-0 flex-col', className)}
    >
      <div className="flex h-9 shrink-0 items-center gap-2 border-line border-b px-1.5">
        <Primitive.List aria-label={label} className="flex min-w-0 flex-1 gap-0.5">
          {tabs.map((tab) => (
            <Primitive.Trigger
              key={tab.value}
              value={tab.value}
              className="flex h-6.5 items-center gap-1.5 whitespace-nowrap rounded-md px-2 font-medium text-muted text-xs transition-colors hover:text-ink aria-selected:bg-sunken aria-selected:text-ink"
            >
              {tab.label}
              {tab.badge}
            </Primitive.Trigger>
          ))}
        </Primitive.List>
        {actions}
      </div>
      <Primitive.Content value={value} className="relative min-h-0 flex-1 overflow-auto -outline-offset-2">
        {children}
      </Primitive.Content>
    </Primitive.Root>
  );
}
