import { useEffect } from 'react';
import { announce } from '../../common/announce.ts';
import { GRID } from '../../common/drawing/geometry.ts';
import { pasteTarget } from '../../common/files/paste-target.ts';
import { isTyping, keysOf } from '../../common/keys.ts';
import { cardTitle, deleteSelection, nudge, selectOnly } from '../canvas/actions.ts';
import { copySelection, pasteNodes } from '../canvas/clipboard.ts';
import { noteIndex } from '../canvas/elements.ts';
import { openElement, selectElements } from '../canvas/gestures.ts';
import { useSession } from '../session/hooks.ts';
import type { Session } from '../session/session.ts';
import { isAvailable } from './command.ts';
import { COMMANDS } from './commands.ts';
import { enterPanel } from './focus.ts';

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const BIG_NUDGE = 5;
/** These commands act on the selection, so their keys work only while the canvas has the focus. */
const CANVAS_ONLY = [COMMANDS.delete, COMMANDS.duplicate, COMMANDS.selectAll];

function isOnCanvas({ target }: Event): boolean {
  return target === document.body || (target instanceof Element && target.matches('.canvas, .react-flow *'));
}

function focusedCard({ target }: Event): string | undefined {
  return target instanceof HTMLElement && target.matches('.react-flow__node') ? target.dataset.id : undefined;
}

function isSelected(session: Session, id: string): boolean {
  const index = noteIndex(id);
  return index === undefined
    ? session.view.state.selection.nodes.includes(id)
    : session.canvas.state.selectedNotes.includes(index);
}

/** Selects the card that has the keyboard's focus, unless it is already selected, so that a command acts on it. */
function selectFocused(session: Session, event: Event): void {
  const id = focusedCard(event);
  if (id === undefined || isSelected(session, id)) return;
  selectOnly(session, []);
  selectElements(session, [{ id, selected: true }]);
}

/** Returns true if the key was handled. */
function pressOnCanvas(session: Session, event: KeyboardEvent): boolean {
  const id = focusedCard(event);
  const [dx, dy] = ARROWS.get(event.key) ?? [];
  if (dx !== undefined && dy !== undefined && !event.altKey) {
    const step = GRID * (event.shiftKey ? BIG_NUDGE : 1);
    selectFocused(session, event);
    nudge(session, dx * step, dy * step, event.repeat);
  } else if (event.key === 'Escape') {
    selectOnly(session, []);
  } else if (id !== undefined && event.key === ' ') {
    selectElements(session, [{ id, selected: !isSelected(session, id) }]);
    announce(`${cardTitle(session, id)} ${isSelected(session, id) ? 'selected' : 'no longer selected'}`);
  } else if (id !== undefined && event.key === 'Enter') {
    selectOnly(session, []);
    selectFocused(session, event);
    if (noteIndex(id) === undefined) enterPanel(session, 'inspect');
    else openElement(session, id);
  } else return false;
  return true;
}

function press(session: Session, event: KeyboardEvent): boolean {
  const keys = keysOf(event);
  const command = Object.values(COMMANDS).find((candidate) => candidate.keys?.includes(keys));
  if (keys === 'Escape' && event.target instanceof Element && event.target.closest('aside, header')) {
    session.viewport.focusCanvas(session.view.state.selection.nodes[0]);
    return true;
  }
  if (isTyping(event) && command !== COMMANDS.commands) return false;
  // An open specialist handles the keys of its own cards.
  const showsGraph = session.view.state.specialist === undefined;
  if (showsGraph && isOnCanvas(event) && pressOnCanvas(session, event)) return true;
  if (!command || (CANVAS_ONLY.includes(command) && !isOnCanvas(event))) return false;
  if (showsGraph && (command.applies || command === COMMANDS.add)) selectFocused(session, event);
  if (isAvailable(session, command)) command.run(session);
  return true;
}

function onKeyDown(session: Session, event: KeyboardEvent): void {
  if (!event.defaultPrevented && !event.isComposing && !session.dialog.state.shown && press(session, event))
    event.preventDefault();
}

function onCopy(session: Session, event: ClipboardEvent): void {
  if (isTyping(event) || (!document.activeElement?.matches('.react-flow__node') && window.getSelection()?.toString()))
    return;
  const fragment = session.view.state.specialist === undefined && copySelection(session);
  if (!fragment) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', JSON.stringify(fragment));
  if (event.type === 'cut') deleteSelection(session);
  else announce('Copied');
}

export function useKeyboard(): void {
  const session = useSession();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', (event) => onKeyDown(session, event), { signal });
    for (const type of ['copy', 'cut'] as const)
      window.addEventListener(type, (event) => onCopy(session, event), { signal });
    pasteTarget.current = (fragment) => {
      session.view.closeSpecialist();
      pasteNodes(session, fragment);
    };
    return () => {
      listening.abort();
      pasteTarget.current = undefined;
    };
  }, [session]);
}
