import { createContext, type RefObject, useContext, useEffect, useEffectEvent, useId } from 'react';
import { create } from 'zustand';
import { toast } from './toast.tsx';

/**
 * True around the inputs that edit the open graph. Only they report unsaved text, which would make "Saved" or a verdict
 * misleading.
 */
export const EditsGraph = createContext(false);

/** Text that an input shows but the graph does not hold yet. */
export interface UnsavedText {
  text: string;
  /** Why the text is refused. If this is absent, the text is valid and only waits for Enter. */
  problem?: string;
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

const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const describeRefusal = ({ text, problem }: Omit<UnsavedText, 'box'>): string =>
  `${text.trim() === '' ? 'A box is empty' : `“${shortened(text)}” was refused`}. ${problem}`;

/**
 * Tells the rest of the editor that an input shows unsaved `text`. Pass no text while the input shows the saved value.
 */
export function useReportUnsaved(box: UnsavedText['box'], text?: string, problem?: string): void {
  const id = useId();
  const editsGraph = useContext(EditsGraph);
  useEffect(() => {
    if (!editsGraph || text === undefined) return;
    useTexts.setState(({ byBox }) => ({ byBox: { ...byBox, [id]: { text, problem, box } } }));
    return () => useTexts.setState(({ byBox: { [id]: _, ...others } }) => ({ byBox: others }));
  }, [id, editsGraph, text, problem, box]);

  // When an input is removed, its error disappears with it, perhaps unseen, so a toast repeats the error.
  const warnOnRemoval = useEffectEvent(() => {
    if (!editsGraph || text === undefined || problem === undefined) return;
    toast(`${describeRefusal({ text, problem })} The earlier value was kept.`, { tone: 'danger' });
  });
  useEffect(() => () => warnOnRemoval(), []);
}
