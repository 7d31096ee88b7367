import { createContext, type RefObject, useContext, useEffect, useEffectEvent, useId } from 'react';
import { create } from 'zustand';
import { toast } from './toast.tsx';

/** True around boxes that edit the open graph, where "Saved" and a verdict are taken to be about what they show. */
export const EditsGraph = createContext(false);

/** Text in such a box that the graph does not hold. */
export interface UnsavedText {
  text: string;
  /** Why it is refused. Without this it only waits for Enter. */
  problem?: string;
  box: RefObject<HTMLElement | null>;
}

const useTexts = create<{ byBox: Record<string, UnsavedText> }>(() => ({ byBox: {} }));

const firstRefused = (byBox: Record<string, UnsavedText>): UnsavedText | undefined =>
  Object.values(byBox).find(({ problem }) => problem !== undefined);

/** One of the unsaved texts on screen, a refused one before any other. */
export const useUnsavedText = (): UnsavedText | undefined =>
  useTexts(({ byBox }) => firstRefused(byBox) ?? Object.values(byBox)[0]);

export const useHasRefusedText = (): boolean => useTexts(({ byBox }) => firstRefused(byBox) !== undefined);
export const currentRefusedText = (): UnsavedText | undefined => firstRefused(useTexts.getState().byBox);

export const describeRefusal = ({ text, problem }: Omit<UnsavedText, 'box'>): string =>
  `${text.trim() === '' ? 'A box is empty' : `“${text}” was refused`}. ${problem}`;

/** Tells the rest of the editor that a box shows `text`, which is not saved. Give no text while the box shows what is. */
export function useReportUnsaved(box: UnsavedText['box'], text?: string, problem?: string): void {
  const id = useId();
  const editsGraph = useContext(EditsGraph);
  useEffect(() => {
    if (!editsGraph || text === undefined) return;
    useTexts.setState(({ byBox }) => ({ byBox: { ...byBox, [id]: { text, problem, box } } }));
    return () => useTexts.setState(({ byBox: { [id]: _, ...others } }) => ({ byBox: others }));
  }, [id, editsGraph, text, problem, box]);

  // A box that leaves the screen takes its refusal with it, and the user may not have seen it.
  const warnOnRemoval = useEffectEvent(() => {
    if (!editsGraph || text === undefined || problem === undefined) return;
    toast(`${describeRefusal({ text, problem })} The earlier value was kept.`, { tone: 'danger' });
  });
  useEffect(() => () => warnOnRemoval(), []);
}
