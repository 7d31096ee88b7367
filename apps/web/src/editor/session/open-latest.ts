import { getGraph } from '../../api/graphs.ts';
import { takeTheirs } from './autosave.ts';
import { flushSave, useDocument } from './document.ts';

/** Brings this tab up to the revision that was saved elsewhere. Undo goes back to the one that it showed. */
export async function openLatestRevision(): Promise<void> {
  await flushSave();
  const { id, document } = useDocument.getState();
  const latest = await getGraph(id);
  // An edit made meanwhile must not be dropped. Saving it meets the conflict, where the user chooses.
  if (useDocument.getState().document === document) takeTheirs(latest);
}
