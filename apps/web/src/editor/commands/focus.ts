import { setPanel } from '../../common/preferences.ts';
import { loadTheRest } from '../../ui/on-demand.tsx';
import { useView, type View } from '../session/view.ts';

/** Shows a tab of the right panel and moves the keyboard's focus into it: to its first box, if it has one. */
export function enterPanel(sidePanel: View['sidePanel']): void {
  useView.setState({ sidePanel });
  setPanel('right', { open: true });
  const origin = document.activeElement;
  loadTheRest().then(() => requestAnimationFrame(() => focusPanel(origin)));
}

function focusPanel(origin: Element | null): void {
  // While the code was loading, the user may have begun to type. Moving now would split "25k" between two boxes.
  const { activeElement } = document;
  if (activeElement !== origin && activeElement?.matches('input, textarea, [contenteditable]')) return;
  const panel = document.querySelector<HTMLElement>('#right-panel [role=tabpanel]');
  (panel?.querySelector<HTMLElement>('input, textarea') ?? panel)?.focus();
}
