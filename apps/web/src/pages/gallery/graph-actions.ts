import type { GraphSummary, SavedGraph } from '@interlock/shared';
import { isTooLate } from '../../api/client.ts';
import { createGraph, getGraph, saveGraph } from '../../api/graphs.ts';

/** What the dialogs that act on a listed graph are given. */
export interface GraphDialogProps {
  graph: GraphSummary;
  /** The name as the list shows it. */
  name: string;
  onClose: () => void;
  onChanged: () => void;
}

export async function duplicateGraph(id: string): Promise<SavedGraph> {
  const { document } = await getGraph(id);
  return createGraph({ ...document, name: `${document.name || 'Untitled graph'} (copy)` });
}

/**
 * Renames the latest revision, so that edits made since the list was fetched are kept. Returns the name that the graph
 * has afterwards, which is not `to` if someone else has renamed it first.
 */
export async function renameGraph(id: string, from: string, to: string): Promise<string> {
  const { revision, document } = await getGraph(id);
  if (document.name !== from || from === to) return document.name;
  try {
    await saveGraph(id, revision, { ...document, name: to });
    return to;
  } catch (error) {
    if (!isTooLate(error)) throw error;
    return renameGraph(id, from, to);
  }
}
