import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { cx } from './cx.ts';
import type { MenuProps } from './Menu.tsx';

export function OpenedMenu({ trigger, items }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={4}
          collisionPadding={8}
          className="popup min-w-44 p-1 outline-none"
        >
          <MenuItems items={items} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItems({ items }: Pick<MenuProps, 'items'>): ReactNode {
  return items.map(({ label, onSelect, icon: Icon, shortcut, danger, separated }) => (
    <div key={label} className={cx(separated && 'mt-1 border-line border-t pt-1')}>
      <DropdownMenu.Item onSelect={() => onSelect()} className={cx('popup-item', danger && 'text-danger')}>
        {Icon && <Icon aria-hidden size={14} className={cx(!danger && 'text-muted')} />}
        <span className="flex-1">{label}</span>
        {shortcut && <kbd className="pl-4 font-sans text-faint text-xs">{shortcut}</kbd>}
      </DropdownMenu.Item>
    </div>
  ));
}
