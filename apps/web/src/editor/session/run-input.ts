import type { JsonObject } from '@interlock/shared';
import { create } from 'zustand';
import { useDocument } from './document-store.ts';

const NO_INPUT: JsonObject = {};

/** What is typed into the form that starts a run or a simulation. It outlasts a change of panel. */
const useDraft = create<{ graphId: string; input: JsonObject }>(() => ({ graphId: '', input: NO_INPUT }));

export function useRunInput(): JsonObject {
  const openId = useDocument(({ id }) => id);
  return useDraft(({ graphId, input }) => (graphId === openId ? input : NO_INPUT));
}

export function setRunInput(input: JsonObject): void {
  useDraft.setState({ graphId: useDocument.getState().id, input });
}
