import { useEffect } from 'react';
import { announce } from '../../common/announce.ts';
import { GRID } from '../../common/drawing/geometry.ts';
import { isTyping, keysOf } from '../../common/keys.ts';
import { deleteSelection, nudge, selectOnly, titleFor } from '../canvas/actions.ts';
import { copySelection } from '../canvas/clipboard.ts';
import { noteIndex } from '../canvas/elements.ts';
import { openElement, selectElements } from '../canvas/gestures.ts';
import { useCanvas } from '../session/canvas.ts';
import { useOverlay } from '../session/dialog.ts';
import { useView } from '../session/view.ts';
import { focusCanvas } from '../session/viewport.ts';
import { COMMANDS, isAvailable } from './commands.ts';
import { enterPanel } from './focus.ts';

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const BIG_NUDGE = 5;
/** These act on the selection, so they work only where it is plain that the canvas is meant. */
const CANVAS_ONLY = [COMMANDS.delete, COMMANDS.duplicate, COMMANDS.selectAll];

function isOnCanvas({ target }: Event): boolean {
  return target === document.body || (target instanceof Element && target.matches('.canvas, .react-flow *'));
}

function focusedCard({ target }: Event): string | undefined {
  return target instanceof HTMLElement && target.matches('.react-flow__node') ? target.dataset.id : undefined;
}

function isSelected(id: string): boolean {
  const index = noteIndex(id);
  return index === undefined
    ? useView.getState().selection.nodes.includes(id)
    : useCanvas.getState().selectedNotes.includes(index);
}

/** The card that was reached with Tab is the one meant, unless it is part of the selection anyway. */
function selectFocused(event: Event): void {
  const id = focusedCard(event);
  if (id === undefined || isSelected(id)) return;
  selectOnly([]);
  selectElements([{ id, selected: true }]);
}

/** True if the key meant something. */
function pressOnCanvas(event: KeyboardEvent): boolean {
  const id = focusedCard(event);
  const [dx, dy] = ARROWS.get(event.key) ?? [];
  if (dx !== undefined && dy !== undefined && !event.altKey) {
    const step = GRID * (event.shiftKey ? BIG_NUDGE : 1);
    selectFocused(event);
    nudge(dx * step, dy * step, event.repeat);
  } else if (event.key === 'Escape') {
    selectOnly([]);
  } else if (id !== undefined && event.key === ' ') {
    selectElements([{ id, selected: !isSelected(id) }]);
    announce(`${titleFor(id)} ${isSelected(id) ? 'selected' : 'no longer selected'}`);
  } else if (id !== undefined && event.key === 'Enter') {
    selectOnly([]);
    selectFocused(event);
    if (noteIndex(id) === undefined) enterPanel('inspect');
    else openElement(id);
  } else return false;
  return true;
}

function press(event: KeyboardEvent): boolean {
  const keys = keysOf(event);
  const command = Object.values(COMMANDS).find((candidate) => candidate.keys?.includes(keys));
  if (keys === 'Escape' && event.target instanceof Element && event.target.closest('aside, header')) {
    focusCanvas(useView.getState().selection.nodes[0]);
    return true;
  }
  if (isTyping(event) && command !== COMMANDS.commands) return false;
  if (isOnCanvas(event) && pressOnCanvas(event)) return true;
  if (!command || (CANVAS_ONLY.includes(command) && !isOnCanvas(event))) return false;
  if (command.applies || command === COMMANDS.add) selectFocused(event);
  if (isAvailable(command)) command.run();
  return true;
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.defaultPrevented && !event.isComposing && !useOverlay.getState().overlay && press(event))
    event.preventDefault();
}

function onCopy(event: ClipboardEvent): void {
  if (isTyping(event) || (!focusedCard(event) && window.getSelection()?.toString())) return;
  const fragment = copySelection();
  if (!fragment) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', JSON.stringify(fragment));
  if (event.type === 'cut') deleteSelection();
  else announce('Copied');
}

export function useKeyboard(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('copy', onCopy, { signal });
    window.addEventListener('cut', onCopy, { signal });
    return () => listening.abort();
  }, []);
}
