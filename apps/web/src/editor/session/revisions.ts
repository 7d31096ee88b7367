import { getGraph } from '../../api/graphs.ts';
import { restoreRevision } from '../../api/versions.ts';
import { toast } from '../../ui/toast.tsx';
import type { Session } from './session.ts';

/** Makes an earlier revision the draft again. The draft that it replaces stays in the history, and Undo brings it back. */
export async function restore({ graphId, saving, comparison, dialog }: Session, revision: number): Promise<void> {
  try {
    await saving.flush();
    saving.takeTheirs(await restoreRevision(graphId, revision, saving.state.revision));
    comparison.compareWith(undefined);
    dialog.close();
    toast(`Revision ${revision} is the draft again.`, { tone: 'ok' });
  } catch (error) {
    toast(`Revision ${revision} was not restored. ${(error as Error).message}`, { tone: 'danger' });
  }
}

/** Brings this tab up to the revision that was saved elsewhere. Undo goes back to the one that it showed. */
export async function openLatestRevision({ graphId, saving, document }: Session): Promise<void> {
  await saving.flush();
  const { root } = document;
  const latest = await getGraph(graphId);
  // An edit made meanwhile must not be dropped. Saving it meets the conflict, where the user chooses.
  if (document.root === root) saving.takeTheirs(latest);
}
