import { exportJson } from '@interlock/engine';
import type { GraphDocument, SavedGraph } from '@interlock/shared';
import { ApiError } from '../../api/client.ts';
import { getGraph, saveGraph } from '../../api/graphs.ts';
import { mayNow } from '../../common/account/account.ts';
import { draftsOf, dropDraft, newDraftKey, writeDraft } from '../../common/files/drafts.ts';
import { currentRefusedText, describeRefusal } from '../../ui/unsaved-text.ts';
import { type SaveState, useDocument } from './document-store.ts';
import { enterPath } from './view.ts';

const SAVE_DELAY_MS = 500;
const RETRY_MS = 2000;

/** The saving of one opened graph. A reply that arrives after another graph was opened must not touch that one. */
interface Saver {
  draftKey: string;
  draftKept: boolean;
  /** Documents sent without an answer, which the server may have stored all the same. */
  unanswered: Set<GraphDocument>;
  timer?: ReturnType<typeof setTimeout>;
  inFlight?: Promise<void>;
}

const newSaver = (draftKey: string): Saver => ({ draftKey, draftKept: true, unanswered: new Set() });
const same = (a: GraphDocument, b: GraphDocument): boolean => exportJson(a) === exportJson(b);

let saver = newSaver('');

/** Opens a graph as the server has it, or with the edits that an earlier visit could not save. True in that case. */
export function openGraph({ id, revision, document }: SavedGraph): boolean {
  const drafts = mayNow('edit') ? draftsOf(id) : [];
  const unsaved = drafts.filter((draft) => !same(draft.document, document));
  for (const draft of drafts) if (!unsaved.includes(draft)) dropDraft(draft.key);
  clearTimeout(saver.timer);
  saver = newSaver(newDraftKey(id));
  useDocument.setState({ id, revision, document, saveState: 'saved', past: [], future: [] });

  const [draft] = unsaved;
  if (!draft) return false;
  // A draft made on an older revision meets a conflict when it is saved, and the user chooses then.
  useDocument.setState({ revision: draft.revision, document: draft.document, past: [{ document, path: [] }] });
  scheduleSave();
  if (saver.draftKept) dropDraft(draft.key);
  return true;
}

/** Keeps the document in the browser at once, and sends it after a short pause. */
export function scheduleSave(): void {
  keepDraft();
  const { saveState } = useDocument.getState();
  if (saveState === 'conflict') return;
  if (saveState !== 'offline') useDocument.setState({ saveState: 'saving' });
  saveIn(SAVE_DELAY_MS);
}

/** Resolves once the server has the document as it is now. Rejects, saying why, if it cannot be saved. */
export async function flushSave(): Promise<void> {
  const refused = currentRefusedText();
  if (refused) throw new Error(`The graph on screen is not saved. ${describeRefusal(refused)}`);
  const isPending = (...states: SaveState[]): boolean => states.includes(useDocument.getState().saveState);
  if (isPending('offline')) await save();
  while (isPending('saving')) await save();
  const { saveState, saveProblem } = useDocument.getState();
  if (saveState !== 'saved') throw new Error(`The graph is not saved. ${saveProblem}`);
}

/** Settles a conflict in favour of this tab. The other version stays on the server as an earlier revision. */
export function saveOver(latest: SavedGraph): void {
  useDocument.setState({ revision: latest.revision, saveState: 'saving' });
  scheduleSave();
}

/** Settles a conflict in favour of the server. Undo brings this tab's version back. */
export function takeTheirs({ revision, document }: SavedGraph): void {
  discardEdits();
  useDocument.setState(({ document: mine, past }) => ({
    revision,
    document,
    past: [...past, { document: mine, path: [] }],
    future: [],
  }));
  enterPath([]);
}

/** Gives up this tab's unsaved edits. */
export function discardEdits(): void {
  clearTimeout(saver.timer);
  dropDraft(saver.draftKey);
  useDocument.setState({ saveState: 'saved' });
}

/** Whether closing the tab now would lose something. */
export function hasUnkeptEdits(): boolean {
  return !saver.draftKept && useDocument.getState().saveState !== 'saved';
}

function keepDraft(): void {
  const { revision, document } = useDocument.getState();
  saver.draftKept = writeDraft(saver.draftKey, { revision, document, at: Date.now() });
}

function saveIn(delayMs: number): void {
  clearTimeout(saver.timer);
  saver.timer = setTimeout(save, delayMs);
}

function save(): Promise<void> {
  const mine = saver;
  clearTimeout(mine.timer);
  mine.inFlight ??= send(mine).finally(() => {
    mine.inFlight = undefined;
  });
  return mine.inFlight;
}

async function send(mine: Saver): Promise<void> {
  const { id, revision, document } = useDocument.getState();
  mine.unanswered.add(document);
  try {
    const stored = await store(id, revision, document, mine);
    mine.unanswered.clear();
    if (mine !== saver) return;
    useDocument.setState({ revision: stored, saveState: 'saved', saveProblem: undefined });
    if (useDocument.getState().document === document) dropDraft(mine.draftKey);
    else scheduleSave();
  } catch (error) {
    if (mine === saver) fail(error, document);
  }
}

/** Gives the new revision. It is no conflict where the newer revision is one of our own whose reply was lost. */
async function store(id: string, revision: number, document: GraphDocument, mine: Saver): Promise<number> {
  try {
    return (await saveGraph(id, revision, document)).revision;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 409) throw error;
    const latest = await getGraph(id);
    if (same(latest.document, document)) return latest.revision;
    if (![...mine.unanswered].some((sent) => same(sent, latest.document))) throw error;
    return (await saveGraph(id, latest.revision, document)).revision;
  }
}

function fail(error: unknown, sent: GraphDocument): void {
  const status = error instanceof ApiError ? error.status : 0;
  if (status === 409 || status === 404) {
    useDocument.setState({ saveState: 'conflict', saveProblem: 'It was changed or deleted somewhere else.' });
  } else if (error instanceof ApiError && status >= 400 && status < 500) {
    useDocument.setState({ saveState: 'refused', saveProblem: error.message });
    if (useDocument.getState().document !== sent) scheduleSave();
  } else {
    useDocument.setState({ saveState: 'offline', saveProblem: 'The server does not answer.' });
    saveIn(RETRY_MS);
  }
}
