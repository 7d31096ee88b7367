import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { LazyPopup, type Trigger } from './LazyPopup.tsx';
import { preloadable } from './on-demand.tsx';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: LucideIcon;
  shortcut?: string;
  danger?: boolean;
  /** Draws a line above the item. */
  separated?: boolean;
}

export interface MenuProps {
  /** The Button or IconButton that opens the menu. */
  trigger: Trigger;
  items: readonly MenuItem[];
}

const loadMenu = preloadable(async () => (await import('./OpenedMenu.tsx')).OpenedMenu);

export function Menu(props: MenuProps): ReactNode {
  return <LazyPopup popup="menu" load={loadMenu} props={props} />;
}
