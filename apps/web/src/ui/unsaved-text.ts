import { createContext, type RefObject, useContext, useEffect, useEffectEvent, useId, useRef } from 'react';
import { create } from 'zustand';
import { copyText } from './copy-text.ts';
import { toast } from './toast.tsx';

/**
 * True around the inputs that edit the open graph. Only they report unsaved text, which would make "Saved" or a verdict
 * misleading.
 */
export const EditsGraph = createContext(false);

/** Text that an input shows but the graph does not hold yet. */
export interface UnsavedText {
  text: string;
  /** Why the text is refused. If this is absent, the text only waits for the user. */
  problem?: string;
  /** What the user must do for a waiting text to be saved, such as "Press Enter to rename". */
  prompt?: string;
  box: RefObject<HTMLElement | null>;
}

const useTexts = create<{ byBox: Record<string, UnsavedText> }>(() => ({ byBox: {} }));

const firstRefused = (byBox: Record<string, UnsavedText>): UnsavedText | undefined =>
  Object.values(byBox).find(({ problem }) => problem !== undefined);

/** Returns one of the unsaved texts on screen, preferring a refused one. */
export const useUnsavedText = (): UnsavedText | undefined =>
  useTexts(({ byBox }) => firstRefused(byBox) ?? Object.values(byBox)[0]);

export const useHasRefusedText = (): boolean => useTexts(({ byBox }) => firstRefused(byBox) !== undefined);
export const currentRefusedText = (): UnsavedText | undefined => firstRefused(useTexts.getState().byBox);

export const holdsUnsavedText = (element: Element): boolean =>
  Object.values(useTexts.getState().byBox).some(({ box }) => box.current === element);

const LONGEST_QUOTE = 60;
const quoted = (text: string): string => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

export const describeRefusal = ({ text, problem }: Omit<UnsavedText, 'box'>): string =>
  `${text.trim() === '' ? 'A box is empty' : `${quoted(text)} was refused`}. ${problem}`;

interface Report extends Partial<Omit<UnsavedText, 'box'>> {
  /** Puts a waiting text into the graph, if that needs no further choice. */
  apply?: () => void;
  /** What to say if the box goes away while its text waits. */
  whenDropped?: string;
}

/**
 * Tells the rest of the editor that an input shows unsaved `text`. Pass no text while the input shows the saved value.
 *
 * When the input or the page goes away, the text is applied if it can be. Otherwise a toast says what was dropped, or
 * the browser asks before it leaves. Call the returned function once the text has been used or given up on purpose.
 */
export function useReportUnsaved(box: UnsavedText['box'], report: Report): () => void {
  const { text, problem, prompt, apply, whenDropped } = report;
  const id = useId();
  const editsGraph = useContext(EditsGraph);
  const isUnsaved = useRef(false);

  /** Returns false if there is a text that would be lost. */
  const save = useEffectEvent((): boolean => {
    if (!isUnsaved.current) return true;
    if (problem !== undefined || !apply) return false;
    isUnsaved.current = false;
    apply();
    return true;
  });

  useEffect(() => {
    isUnsaved.current = editsGraph && text !== undefined;
    if (!editsGraph || text === undefined) return;
    useTexts.setState(({ byBox }) => ({ byBox: { ...byBox, [id]: { text, problem, prompt, box } } }));
    const listening = new AbortController();
    // Capturing puts this before the check for edits that the browser could not keep. A tab that is discarded in the
    // background gets no `beforeunload`, and its last sure event is the one that hides it.
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('beforeunload', (event) => save() || event.preventDefault(), options);
    for (const type of ['pagehide', 'visibilitychange']) window.addEventListener(type, () => save(), options);
    return () => {
      listening.abort();
      useTexts.setState(({ byBox: { [id]: _, ...others } }) => ({ byBox: others }));
    };
  }, [id, editsGraph, text, problem, prompt, box]);

  // Selecting something else can remove an input without a blur event. Its error goes with it, perhaps unseen.
  const onRemoval = useEffectEvent(() => {
    if (save() || text === undefined) return;
    const action = text.length > LONGEST_QUOTE ? { label: 'Copy the text', onClick: () => copyText(text) } : undefined;
    if (problem === undefined) toast(whenDropped ?? `${quoted(text)} was not added.`, { action });
    else toast(`${describeRefusal({ text, problem })} The earlier value was kept.`, { tone: 'danger', action });
  });
  useEffect(() => () => onRemoval(), []);

  return () => {
    isUnsaved.current = false;
  };
}
