import { restoreRevision } from '../../api/versions.ts';
import { takeTheirs } from '../../state/autosave.ts';
import { flushSave, useDocument } from '../../state/document.ts';
import { closeOverlay } from '../../state/overlay.ts';
import { toast } from '../../ui/toast.tsx';
import { compareWith } from '../compare/comparison.ts';

/** Makes an earlier revision the draft again. What it replaces stays in the history, and Undo brings it back. */
export async function restore(revision: number): Promise<void> {
  try {
    await flushSave();
    const { id, revision: latest } = useDocument.getState();
    const restored = await restoreRevision(id, revision, latest);
    if (useDocument.getState().id !== id) return;
    takeTheirs(restored);
    compareWith(undefined);
    closeOverlay();
    toast(`Revision ${revision} is the draft again.`, { tone: 'ok' });
  } catch (error) {
    toast(`Revision ${revision} was not restored. ${(error as Error).message}`, { tone: 'danger' });
  }
}
