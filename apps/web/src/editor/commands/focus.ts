import { preloadAll } from '../../ui/on-demand.tsx';
import type { Session } from '../session/session.ts';
import type { SideTab } from '../session/view.ts';

/** Shows a tab of the right panel and moves the keyboard's focus into it: to its first box, if it has one. */
export function enterPanel(session: Session, sidePanel: SideTab): void {
  session.view.showSidePanel(sidePanel);
  const origin = document.activeElement;
  preloadAll().then(() => requestAnimationFrame(() => focusPanel(origin)));
}

function focusPanel(origin: Element | null): void {
  // While the code was loading, the user may have begun to type. Moving now would split "25k" between two boxes.
  const { activeElement } = document;
  if (activeElement !== origin && activeElement?.matches('input, textarea, [contenteditable]')) return;
  const panel = document.querySelector<HTMLElement>('#right-panel [role=tabpanel]');
  (panel?.querySelector<HTMLElement>('input, textarea') ?? panel)?.focus();
}
