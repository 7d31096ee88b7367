import { compile, readDraft } from '@interlock/engine';
import type { LoadedGraph, RunOptions, Runtime } from '@interlock/runtime';
import type { Diagnostic, GraphDocument, Page, RevisionSummary, RunMode, RunView, SavedGraph } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { Problem } from '../http/problem.ts';
import type { GraphStore, Revision } from './graph-store.ts';

const noSuchGraph = (id: string): Problem => new Problem(404, `There is no graph ${JSON.stringify(id)}.`);
const keyOf = ({ id, revision }: Revision): string => `${id}@${revision}`;

/** Whatever `RunOptions` has is passed on to the runtime. */
export interface RunRequest extends Omit<RunOptions, 'wait'> {
  graphId: string;
  input: unknown;
  /** Starts the run only if this is what it would be. */
  mode?: RunMode;
}

/** What the API does with saved graphs. Diagnostics are never stored, so they are always this version's. */
export class Graphs {
  readonly #store: GraphStore;
  readonly #runtime: Runtime;
  readonly #diagnostics = new LRUCache<string, Diagnostic[]>({ max: 1000 });
  readonly #loaded = new LRUCache<string, LoadedGraph>({ max: 100 });
  /** A graph is not deleted while a run of it is being started, and no run starts while it is being deleted. */
  readonly #starting = new Set<{ id: string }>();
  readonly #deleting = new Map<string, Promise<void>>();

  constructor(store: GraphStore, runtime: Runtime) {
    this.#store = store;
    this.#runtime = runtime;
  }

  async create(document: unknown): Promise<SavedGraph> {
    return this.#diagnosed(await this.#store.create(savable(document)));
  }

  async revise(id: string, revision: number, document: unknown): Promise<SavedGraph> {
    const saved = await this.#store.revise(id, revision, savable(document));
    if (saved) return this.#diagnosed(saved);
    const latest = (await this.#latest(id)).revision;
    const detail = `The latest revision of this graph is ${latest}, not ${revision}. Get it, and make the change again.`;
    throw new Problem(409, detail, { revision: latest });
  }

  async get(id: string): Promise<SavedGraph> {
    return this.#diagnosed(await this.#latest(id));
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

  delete(id: string): Promise<void> {
    const deleting = this.#deleting.get(id) ?? this.#deleteIfIdle(id).finally(() => this.#deleting.delete(id));
    this.#deleting.set(id, deleting);
    return deleting;
  }

  /** Starts a run of the latest revision, and resolves once it is stored. */
  async startRun({ graphId: id, input, mode, ...options }: RunRequest): Promise<RunView> {
    const { idempotencyKey } = options;
    // A repeated request gets its run whatever has become of the graph since.
    const earlier = idempotencyKey !== undefined && (await this.#runtime.getByKey(id, idempotencyKey, input));
    if (earlier) return earlier;

    while (this.#deleting.has(id)) await Promise.allSettled([this.#deleting.get(id)]);
    const start = { id };
    this.#starting.add(start);
    try {
      const graph = await this.#load(await this.#latest(id));
      if (mode && mode !== graph.mode) {
        const actual = graph.mode === 'live' ? 'live' : 'in the sandbox';
        throw new Problem(409, `With the server's configuration this run would be ${actual}, so it was not started.`);
      }
      return await graph.run(input, { ...options, wait: false });
    } finally {
      this.#starting.delete(start);
    }
  }

  async #deleteIfIdle(id: string): Promise<void> {
    const starting = [...this.#starting].some((start) => start.id === id);
    const unfinished = await this.#runtime.list({ graphId: id, status: ['running', 'waiting'], limit: 1 });
    if (starting || unfinished.items.length > 0) {
      throw new Problem(409, 'This graph has runs that are running or waiting. Let them end, or cancel them, first.');
    }
    if (!(await this.#store.delete(id))) throw noSuchGraph(id);
  }

  async #latest(id: string): Promise<Revision> {
    const saved = await this.#store.latest(id);
    if (!saved) throw noSuchGraph(id);
    return saved;
  }

  async #load(saved: Revision): Promise<LoadedGraph> {
    const labels = { graphId: saved.id, revision: saved.revision };
    const graph = this.#loaded.get(keyOf(saved)) ?? (await this.#runtime.load(saved.document, labels));
    this.#loaded.set(keyOf(saved), graph);
    return graph;
  }

  #diagnosed(saved: Revision): SavedGraph {
    const diagnostics = this.#diagnostics.get(keyOf(saved)) ?? compile(saved.document).diagnostics;
    this.#diagnostics.set(keyOf(saved), diagnostics);
    return { ...saved, diagnostics };
  }
}

/** A graph with errors can be saved, just as it was given. What is not a graph at all cannot. */
function savable(given: unknown): GraphDocument {
  const { document, diagnostics } = readDraft(given);
  if (document) return given as GraphDocument;
  throw new Problem(422, `This is not a graph that can be saved. ${diagnostics[0]?.message ?? ''}`, { diagnostics });
}
