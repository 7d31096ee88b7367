import type { KeyboardEvent } from 'react';
import { keysOf } from '../../../../common/keys.ts';
import { holdsUnsavedText } from '../../../../ui/unsaved-text.ts';
import type { Session } from '../../../session/session.ts';

/**
 * Makes the keys for undo and redo act on the graph while a form's control has the focus. The browser's own undo would
 * take back only the box's text. That is left to it where the text is not in the graph, as in a form that adds a name.
 */
export function undoInForm({ document }: Session, event: KeyboardEvent<HTMLElement>): void {
  const { target, currentTarget, nativeEvent } = event;
  const keys = keysOf(nativeEvent);
  const step = keys === 'Mod+Z' ? document.undo : ['Mod+Shift+Z', 'Mod+Y'].includes(keys) ? document.redo : undefined;
  if (!step || event.defaultPrevented || !(target instanceof Element) || !currentTarget.contains(target)) return;
  if (!target.matches('input, textarea, select') || target.closest('form') || holdsUnsavedText(target)) return;
  event.preventDefault();
  step();
}
