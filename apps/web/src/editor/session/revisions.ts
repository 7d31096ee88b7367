import { restoreRevision } from '../../api/versions.ts';
import { toast } from '../../ui/toast.tsx';
import { takeTheirs } from './autosave.ts';
import { compareWith } from './comparison.ts';
import { closeOverlay } from './dialog.ts';
import { flushSave, useDocument } from './document.ts';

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
