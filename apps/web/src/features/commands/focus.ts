import { setPanel } from '../../state/preferences.ts';
import { useView, type View } from '../../state/view.ts';
import { loadTheRest } from '../../ui/on-demand.tsx';

/** Shows a tab of the right panel and moves the keyboard's focus into it: to its first box, if it has one. */
export function enterPanel(sidePanel: View['sidePanel']): void {
  useView.setState({ sidePanel });
  setPanel('right', { open: true });
  loadTheRest().then(() => requestAnimationFrame(focusPanel));
}

function focusPanel(): void {
  const panel = document.querySelector<HTMLElement>('#right-panel [role=tabpanel]');
  (panel?.querySelector<HTMLElement>('input, textarea') ?? panel)?.focus();
}
