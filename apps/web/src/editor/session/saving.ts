import { exportJson } from '@interlock/engine';
import type { GraphDocument, SavedGraph } from '@interlock/shared';
import { ApiError } from '../../api/client.ts';
import { createGraph, getGraph, saveGraph } from '../../api/graphs.ts';
import { UNREACHABLE } from '../../api/outage.ts';
import { canNow } from '../../common/account/account.ts';
import { draftsOf, dropDraft, hasDraft, newDraftKey, writeDraft } from '../../common/files/drafts.ts';
import { toast } from '../../ui/toast.tsx';
import { currentRefusedText, describeRefusal } from '../../ui/unsaved-text.ts';
import type { DocumentStore } from './document.ts';
import { Store } from './store.ts';

/**
 * `offline`: the server did not answer, and saving is being retried. `conflict`: the graph was changed or deleted
 * elsewhere. `refused`: the server will not take this document.
 */
export type SaveState = 'saved' | 'saving' | 'offline' | 'conflict' | 'refused';

/** What a session opens: a saved graph, or a template with the revision 0 and the id that it will be saved under. */
export type Opened = Pick<SavedGraph, 'id' | 'revision' | 'document'> & { template?: string };

interface SavingState {
  /** The server's revision that the document is based on. It is 0 for a template that is not saved yet. */
  revision: number;
  status: SaveState;
  /** Why the last save failed. */
  problem?: string;
}

const SAVE_DELAY_MS = 500;
const RETRY_MS = 2000;

const same = (a: GraphDocument, b: GraphDocument): boolean => exportJson(a) === exportJson(b);

/** Saves each edit: at once as a draft in the browser, and on the server after a short pause. */
export class SavingStore extends Store<SavingState> {
  readonly #graphId: string;
  readonly #template?: string;
  readonly #draftKey: string;
  /** Documents sent without an answer, which the server may have stored all the same. */
  readonly #unanswered = new Set<GraphDocument>();
  /** The version last taken from the server, which needs no saving. */
  #taken?: GraphDocument;
  #isDraftKept = true;
  #isDisposed = false;
  #timer?: ReturnType<typeof setTimeout>;
  #inFlight?: Promise<void>;

  constructor(
    { id, revision, template }: Opened,
    private readonly document: DocumentStore,
  ) {
    super({ revision, status: 'saved' });
    this.#graphId = id;
    this.#template = template;
    this.#draftKey = newDraftKey(id);
    document.subscribe(({ document }, before) => {
      if (document !== before.document && document !== this.#taken) this.#schedule();
    });
    if (canNow('edit')) this.#restoreDraft();
  }

  /**
   * Resolves once the server has the document as it is now, even if that is an unchanged template. Rejects, saying why,
   * if it cannot be saved.
   */
  flush = async (): Promise<void> => {
    const refused = currentRefusedText();
    if (refused) throw new Error(`The graph on screen is not saved. ${describeRefusal(refused)}`);
    if (this.#isOnlyLookedAt()) {
      if (!canNow('edit')) throw new Error('A template is first saved as a graph, which needs the role “edit”.');
      this.#schedule();
    }
    if (this.state.status === 'offline') await this.#save();
    while (this.state.status === 'saving') await this.#save();
    if (this.state.status !== 'saved') throw new Error(`The graph is not saved. ${this.state.problem}`);
  };

  /** Settles a conflict in favour of this tab. The other version stays on the server as an earlier revision. */
  saveOver = ({ revision }: SavedGraph): void => {
    this.set({ revision, status: 'saving' });
    this.#schedule();
  };

  /** Settles a conflict in favour of the server. Undo brings this tab's version back. */
  takeTheirs = ({ revision, document }: SavedGraph): void => {
    this.discardEdits();
    this.set({ revision });
    this.#taken = document;
    this.document.replace(document);
  };

  /** Gives up this tab's unsaved edits. */
  discardEdits = (): void => {
    clearTimeout(this.#timer);
    dropDraft(this.#draftKey);
    this.set({ status: 'saved' });
  };

  /** Whether closing the tab now would lose something. */
  hasUnkeptEdits = (): boolean => !this.#isDraftKept && this.state.status !== 'saved';

  /** Tries to save now. If the server is unreachable, retries go on until another session takes over the draft. */
  async dispose(): Promise<void> {
    this.#isDisposed = true;
    await this.saveEdits();
  }

  /** Tries to save the edits now, if there are any. */
  saveEdits = async (): Promise<void> => {
    if (!this.#isOnlyLookedAt()) await Promise.allSettled([this.flush()]);
  };

  #isOnlyLookedAt(): boolean {
    return this.state.revision === 0 && this.state.status === 'saved';
  }

  /** Takes over the edits that an earlier session could not save. */
  #restoreDraft(): void {
    const drafts = draftsOf(this.#graphId);
    const unsaved = drafts.filter((draft) => !same(draft.document, this.document.root));
    for (const draft of drafts) if (!unsaved.includes(draft)) dropDraft(draft.key);
    const [draft] = unsaved;
    if (!draft) return;
    // A draft made on an older revision meets a conflict when it is saved, and the user chooses then.
    this.set({ revision: draft.revision });
    this.document.replace(draft.document);
    if (this.#isDraftKept) dropDraft(draft.key);
    toast('Restored edits that had not been saved.');
  }

  #schedule(): void {
    const { revision, status } = this.state;
    const template = revision === 0 ? this.#template : undefined;
    this.#isDraftKept = writeDraft(this.#draftKey, {
      revision,
      template,
      document: this.document.root,
      at: Date.now(),
    });
    if (status === 'conflict') return;
    if (status !== 'offline') this.set({ status: 'saving' });
    this.#saveIn(SAVE_DELAY_MS);
  }

  #saveIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), delayMs);
  }

  #save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#inFlight ??= this.#send().finally(() => {
      this.#inFlight = undefined;
    });
    return this.#inFlight;
  }

  /** True once this session is closed and its draft is gone: a new session has restored it, or the graph was deleted. */
  #isSuperseded(): boolean {
    return this.#isDisposed && this.#isDraftKept && !hasDraft(this.#draftKey);
  }

  async #send(): Promise<void> {
    if (this.#isSuperseded()) return this.discardEdits();
    const sent = this.document.root;
    this.#unanswered.add(sent);
    try {
      const revision = await this.#store(sent);
      this.#unanswered.clear();
      this.set({ revision, status: 'saved', problem: undefined });
      if (this.document.root === sent) dropDraft(this.#draftKey);
      else if (!this.#isSuperseded()) this.#schedule();
    } catch (error) {
      this.#fail(error, sent);
    }
  }

  /** Returns the new revision. A newer revision on the server is no conflict if it is our own, whose reply was lost. */
  async #store(document: GraphDocument): Promise<number> {
    const { revision } = this.state;
    try {
      const saving =
        revision === 0 ? createGraph(document, this.#graphId) : saveGraph(this.#graphId, revision, document);
      return (await saving).revision;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      const latest = await getGraph(this.#graphId);
      if (same(latest.document, document)) return latest.revision;
      if (![...this.#unanswered].some((sent) => same(sent, latest.document))) throw error;
      return (await saveGraph(this.#graphId, latest.revision, document)).revision;
    }
  }

  #fail(error: unknown, sent: GraphDocument): void {
    const status = error instanceof ApiError ? error.status : 0;
    if (status === 409 || status === 404) {
      this.set({ status: 'conflict', problem: 'It was changed or deleted somewhere else.' });
    } else if (error instanceof ApiError && status >= 400 && status < 500) {
      this.set({ status: 'refused', problem: error.message });
      if (this.document.root !== sent && !this.#isSuperseded()) this.#schedule();
    } else {
      this.set({ status: 'offline', problem: status === 0 ? UNREACHABLE : 'The server failed to store it.' });
      this.#saveIn(RETRY_MS);
    }
  }
}
