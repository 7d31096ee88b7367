import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { cx } from './cx.ts';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  shortcut?: string;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a line above the item. */
  separated?: boolean;
}

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactElement;
  items: readonly MenuItem[];
  align?: 'start' | 'end';
}

export function Menu({ trigger, items, align = 'end' }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="popup min-w-44 p-1 outline-none"
        >
          {items.map(({ label, onSelect, icon: Icon, shortcut, danger, disabled, separated }) => (
            <div key={label} className={cx(separated && 'mt-1 border-line border-t pt-1')}>
              <DropdownMenu.Item
                disabled={disabled}
                onSelect={() => onSelect()}
                className={cx('popup-item data-disabled:opacity-50', danger && 'text-danger')}
              >
                {Icon && <Icon aria-hidden size={14} className={cx(!danger && 'text-muted')} />}
                <span className="flex-1">{label}</span>
                {shortcut && <kbd className="pl-4 font-sans text-faint text-xs">{shortcut}</kbd>}
              </DropdownMenu.Item>
            </div>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
