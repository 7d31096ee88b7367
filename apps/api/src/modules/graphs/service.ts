import { compile, readDraft } from '@interlock/engine';
import { type RunOptions, type Runtime, usedInOtherMode } from '@interlock/runtime';
import {
  type Caller,
  can,
  type Diagnostic,
  type GraphDocument,
  type Page,
  type RevisionSummary,
  type RunMode,
  type RunView,
  type SavedGraph,
} from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import type { Hold } from '../../platform/db/storage.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { AuditLog } from '../audit/store.ts';
import { Loader } from '../runs/loader.ts';
import { seenBy } from '../runs/service.ts';
import { substanceOf } from './review-hash.ts';
import type { Edit, GraphStore, Head, Revision } from './store.ts';

const noSuchGraph = (id: string): Problem => new Problem(404, `There is no graph ${JSON.stringify(id)}.`);
const keyOf = ({ id, revision }: Revision): string => `${id}@${revision}`;

/** Whatever `RunOptions` has is passed on to the runtime. */
export interface RunRequest extends Omit<RunOptions, 'by' | 'wait'> {
  graphId: string;
  input: unknown;
  caller: Caller;
  /** Runs the latest revision although a version is live. */
  draft?: boolean;
  /** Starts the run only if this is what it would be. */
  mode?: RunMode;
  /** Starts the run only if this is the revision that it would run. */
  revision?: number;
}

/** What a run of a graph would be of. */
export interface Runnable extends Pick<RunView, 'revision' | 'version' | 'mode'> {
  document: GraphDocument;
}

/** What the API does with saved graphs. Diagnostics are never stored, so they are always this version's. */
export class Graphs {
  readonly #store: GraphStore;
  readonly #runtime: Runtime;
  readonly #audit: AuditLog;
  readonly #loader: Loader;
  readonly #diagnostics = new LRUCache<string, Diagnostic[]>({ max: 1000 });
  /** A graph is not deleted while a run of it is being started, and no run starts while it is being deleted. */
  readonly #hold: Hold;

  constructor(store: GraphStore, runtime: Runtime, audit: AuditLog, hold: Hold) {
    this.#hold = hold;
    this.#store = store;
    this.#runtime = runtime;
    this.#audit = audit;
    this.#loader = new Loader(store, runtime);
  }

  async create(document: unknown, who: Caller): Promise<SavedGraph> {
    const { diagnostics, ...edit } = savable(document);
    return this.#diagnosed(await this.#store.create({ ...edit, who }), diagnostics);
  }

  async revise(
    id: string,
    revision: number,
    document: unknown,
    who: Caller,
    restoredFrom?: number,
  ): Promise<SavedGraph> {
    const { diagnostics, ...edit } = savable(document);
    const saved = await this.#store.revise(id, revision, { ...edit, who, restoredFrom });
    if (saved) return this.#diagnosed(saved, diagnostics);
    const latest = (await this.head(id)).revision;
    const detail = `The latest revision of this graph is ${latest}, not ${revision}. Get it, and make the change again.`;
    throw new Problem(409, detail, { revision: latest });
  }

  /** Saves an earlier revision again as the one after `latest`, so that nothing in between is lost. */
  async restore(id: string, earlier: number, latest: number, who: Caller): Promise<SavedGraph> {
    return this.revise(id, latest, (await this.getRevision(id, earlier)).document, who, earlier);
  }

  async head(id: string): Promise<Head> {
    const head = await this.#store.head(id);
    if (!head) throw noSuchGraph(id);
    return head;
  }

  /** The draft. */
  async get(id: string): Promise<SavedGraph> {
    const saved = await this.#store.latest(id);
    if (!saved) throw noSuchGraph(id);
    return this.#diagnosed(saved);
  }

  async getRevision(id: string, revision: number): Promise<SavedGraph> {
    const saved = await this.#store.revision(id, revision);
    if (!saved) throw new Problem(404, `There is no revision ${revision} of a graph ${JSON.stringify(id)}.`);
    return this.#diagnosed(saved);
  }

  async listRevisions(id: string, query: { cursor?: string; limit: number }): Promise<Page<RevisionSummary>> {
    const page = await this.#store.revisions(id, query);
    if (page.items.length === 0 && query.cursor === undefined) throw noSuchGraph(id);
    return page;
  }

  async list(query: { cursor?: string; limit: number }): Promise<Page<SavedGraph>> {
    const { items, next } = await this.#store.list(query);
    return { items: items.map((saved) => this.#diagnosed(saved)), next };
  }

  delete(id: string, who: Caller): Promise<void> {
    return this.#hold(`runs of ${id}`, 'exclusive', () => this.#deleteIfIdle(id, who));
  }

  /** What `startRun` would run for this caller now. It throws as that would. */
  async toRun(id: string, caller: Caller): Promise<Runnable> {
    const { revision, version, mode } = await this.#loader.graphFor(await this.head(id), caller, false);
    return { revision, version, mode, document: (await this.getRevision(id, revision)).document };
  }

  /** Starts a run of the live version, or of the draft, and resolves once it is stored. */
  async startRun({
    graphId: id,
    input,
    mode,
    revision,
    caller,
    draft = false,
    ...options
  }: RunRequest): Promise<RunView> {
    // A draft's keys are apart, so that its run in the sandbox is never the answer to a request for a real one.
    const idempotencyKey = options.idempotencyKey && (draft ? '\0' : '') + options.idempotencyKey;
    // A repeated request gets its run whatever has become of the graph since, unless it would now be in the other mode.
    const earlier = idempotencyKey !== undefined && (await this.#runtime.getByKey(id, idempotencyKey, input));
    if (earlier) {
      if (mode && mode !== earlier.mode) throw usedInOtherMode(earlier.id, earlier.mode);
      const graph = mode === 'sandbox' ? undefined : await this.#loader.graphForRepeat(earlier, caller, draft);
      return seenBy(caller, (await graph?.getByKey(idempotencyKey, input)) ?? earlier);
    }

    return this.#hold(`runs of ${id}`, 'shared', async () => {
      const graph = await this.#loader.graphFor(await this.head(id), caller, draft);
      if (revision !== undefined && revision !== graph.revision) {
        const detail = `This would run revision ${graph.revision}, not revision ${revision}, so it was not started.`;
        throw new Problem(409, detail, { revision: graph.revision });
      }
      if (mode && mode !== graph.mode) {
        const actual = graph.mode === 'live' ? 'live' : 'in the sandbox';
        throw new Problem(409, `With the server's configuration this run would be ${actual}, so it was not started.`);
      }
      return seenBy(caller, await graph.run(input, { ...options, idempotencyKey, by: caller, wait: false }));
    });
  }

  /** Refuses to tell of a run as the answer to a repeated request, where a run started now would be in the other mode. */
  async assertSameMode(run: RunView, caller: Caller): Promise<void> {
    const graph = await this.#loader.graphForRepeat(run, caller, false);
    if (graph && graph.mode !== run.mode) throw usedInOtherMode(run.id, run.mode);
  }

  async #deleteIfIdle(id: string, who: Caller): Promise<void> {
    const unfinished = await this.#runtime.list({ graphId: id, status: ['running', 'waiting'], limit: 1 });
    if (unfinished.items.length > 0) {
      throw new Problem(409, 'This graph has runs that are running or waiting. Let them end, or cancel them, first.');
    }
    const deleted = await this.#store.delete(id, async ({ live, document }, transaction) => {
      if (live && !can(who, 'publish')) {
        throw new Problem(
          403,
          'Deleting a published graph takes it from its services, so it also needs the role "publish".',
        );
      }
      const deed = { who, action: 'graph.deleted', graphId: id, version: live?.version };
      await this.#audit.record({ ...deed, detail: { name: document.name } }, transaction);
    });
    if (!deleted) throw noSuchGraph(id);
  }

  #diagnosed(saved: Revision, found?: Diagnostic[]): SavedGraph {
    const diagnostics = found ?? this.#diagnostics.get(keyOf(saved)) ?? compile(saved.document).diagnostics;
    this.#diagnostics.set(keyOf(saved), diagnostics);
    return { ...saved, diagnostics };
  }
}

/** A graph with errors can be saved, just as it was given. What is not a graph at all cannot. */
function savable(given: unknown): Omit<Edit, 'who'> & { diagnostics: Diagnostic[] } {
  const { document, diagnostics } = readDraft(given);
  if (document) {
    const { plan, diagnostics } = compile(given);
    return { document: given as GraphDocument, substance: plan && substanceOf(plan), diagnostics };
  }
  throw new Problem(422, `This is not a graph that can be saved. ${diagnostics[0]?.message ?? ''}`, { diagnostics });
}
