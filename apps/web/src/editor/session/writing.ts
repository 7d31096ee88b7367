import type { ModelText } from '@interlock/shared';
import { create } from 'zustand';
import { useRun } from './run.ts';

/** Scope → what its model has written of its latest reply. */
export const useWriting = create<{ replies: Map<string, ModelText> }>(() => ({ replies: new Map() }));

export function addText(piece: ModelText): void {
  const { replies } = useWriting.getState();
  const earlier = replies.get(piece.scope ?? '');
  // After a reconnection the reply comes again from its start.
  const before = earlier?.request === piece.request ? earlier.text.slice(0, piece.offset) : '';
  useWriting.setState({ replies: replies.set(piece.scope ?? '', { ...piece, text: before + piece.text }) });
}

useRun.subscribe(({ source }, before) => {
  if (source !== before.source) useWriting.setState({ replies: new Map() });
});
