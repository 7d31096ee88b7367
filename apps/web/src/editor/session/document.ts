import type { GraphDocument } from '@interlock/shared';
import { mayNow } from '../../common/account/account.ts';
import type { Place } from '../../document/namespaces.ts';
import { changeAt, graphAt } from '../../document/path.ts';
import { toast } from '../../ui/toast.tsx';
import { scheduleSave } from './autosave.ts';
import { type HistoryEntry, useDocument } from './document-store.ts';
import { enterPath, useView } from './view.ts';

export { flushSave } from './autosave.ts';
export { useDocument };

type Change = (graph: GraphDocument) => GraphDocument;

interface EditOptions {
  /** Edits in a row with the same key are one undo step. */
  coalesce?: string;
}

const MOST_UNDO_STEPS = 500;
/** After a pause this long, more typing in the same box is a new step. */
const COALESCE_MS = 2000;

let lastEdit: { key?: string; at: number; result: GraphDocument } | undefined;

/** The graph shown: the root, or the subgraph entered. */
export function useGraph(): GraphDocument {
  const path = useView((view) => view.path);
  return useDocument(({ document }) => graphAt(document, path) ?? document);
}

export function currentGraph(): GraphDocument {
  const { document } = useDocument.getState();
  return graphAt(document, useView.getState().path) ?? document;
}

/** Where the graph shown is in the document. */
export function usePlace(): Place {
  return { root: useDocument(({ document }) => document), path: useView((view) => view.path) };
}

export function currentPlace(): Place {
  return { root: useDocument.getState().document, path: useView.getState().path };
}

/** Changes the graph shown, as one undo step. */
export function edit(change: Change, options?: EditOptions): void {
  editRoot((root) => changeAt(root, useView.getState().path, change), options);
}

export function editRoot(change: Change, { coalesce }: EditOptions = {}): void {
  const { document, past } = useDocument.getState();
  const result = change(document);
  if (result === document || isReadOnly()) return;
  const at = Date.now();
  const continues =
    coalesce !== undefined &&
    lastEdit?.key === coalesce &&
    lastEdit.result === document &&
    at - lastEdit.at < COALESCE_MS;
  lastEdit = { key: coalesce, at, result };
  const entry = { document, path: useView.getState().path };
  useDocument.setState({
    document: result,
    past: continues ? past : [...past, entry].slice(-MOST_UNDO_STEPS),
    future: [],
  });
  leaveMissingSubgraph();
  scheduleSave();
}

/** The controls that edit are hidden from a viewer. This stops whatever else would. */
function isReadOnly(): boolean {
  if (mayNow('edit')) return false;
  toast('Nothing was changed: that needs the role “edit”.');
  return true;
}

export const undo = (): boolean => travel('past', 'future');
export const redo = (): boolean => travel('future', 'past');

function travel(from: 'past' | 'future', to: 'past' | 'future'): boolean {
  const state = useDocument.getState();
  const entry = state[from].at(-1);
  if (!entry || isReadOnly()) return false;
  const back: HistoryEntry = { document: state.document, path: entry.path };
  lastEdit = undefined;
  useDocument.setState({ document: entry.document, [from]: state[from].slice(0, -1), [to]: [...state[to], back] });
  enterPath(entry.path);
  leaveMissingSubgraph();
  dropMissingSelection();
  scheduleSave();
  return true;
}

function leaveMissingSubgraph(): void {
  let { path } = useView.getState();
  while (!graphAt(useDocument.getState().document, path)) path = path.slice(0, -1);
  enterPath(path);
}

function dropMissingSelection(): void {
  const ids = new Set(currentGraph().nodes.map(({ id }) => id));
  useView.setState(({ selection }) => ({
    selection: { nodes: selection.nodes.filter((id) => ids.has(id)), edges: [] },
  }));
}
