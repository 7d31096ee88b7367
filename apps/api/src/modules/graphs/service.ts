import { setImmediate } from 'node:timers/promises';
import { compile, readDraft } from '@interlock/engine';
import type { Runtime } from '@interlock/runtime';
import {
  type Caller,
  can,
  type Diagnostic,
  type GraphDocument,
  type GraphSummary,
  type Page,
  type RevisionSummary,
  type SavedGraph,
} from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import type { PageQuery } from '../../platform/db/page.ts';
import type { Lock } from '../../platform/db/storage.ts';
import { DomainError } from '../../platform/errors.ts';
import type { AuditLog } from '../audit/store.ts';
import { describeRevision } from './edits.ts';
import { reviewHashOf } from './review-hash.ts';
import type { Edit, GraphStore, Head, Revision } from './store.ts';

const noSuchGraph = (id: string): DomainError =>
  new DomainError('not-found', `There is no graph ${JSON.stringify(id)}.`);
const keyOf = ({ id, revision }: Head): string => `${id}@${revision}`;
const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/** What a summary says of a document. Errors are counted only for a graph that is listed, since that takes compiling. */
type Contents = Pick<GraphSummary, 'name' | 'nodes' | 'rules' | 'scenarios' | 'size'> & { errors?: number };

/** Saves, reads and deletes graphs. Diagnostics are never stored, so they always come from the current compiler. */
export class GraphService {
  readonly #store: GraphStore;
  readonly #runtime: Runtime;
  readonly #audit: AuditLog;
  readonly #diagnostics = new LRUCache<string, Diagnostic[]>({ max: 1000 });
  readonly #contents = new LRUCache<string, Contents>({ max: 10_000 });
  readonly #edits = new LRUCache<string, string[]>({ max: 1000 });
  readonly #lock: Lock;

  constructor(store: GraphStore, runtime: Runtime, audit: AuditLog, lock: Lock) {
    this.#lock = lock;
    this.#store = store;
    this.#runtime = runtime;
    this.#audit = audit;
  }

  async create(document: unknown, who: Caller, id?: string): Promise<SavedGraph> {
    const { diagnostics, ...edit } = savable(document);
    const saved = await this.#store.create({ ...edit, who }, id);
    if (!saved) throw new DomainError('conflict', `The id ${JSON.stringify(id)} is taken by another graph.`);
    return this.#diagnosed(saved, diagnostics);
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
    throw new DomainError('conflict', detail, { revision: latest });
  }

  /** Saves a copy of an earlier revision as the next one, so that the revisions in between are kept. */
  async restore(id: string, earlier: number, latest: number, who: Caller): Promise<SavedGraph> {
    return this.revise(id, latest, (await this.getRevision(id, earlier)).document, who, earlier);
  }

  async head(id: string): Promise<Head> {
    const head = await this.#store.head(id);
    if (!head) throw noSuchGraph(id);
    return head;
  }

  /** Returns the latest revision, which is the graph's draft. */
  async get(id: string): Promise<SavedGraph> {
    const saved = await this.#store.latest(id);
    if (!saved) throw noSuchGraph(id);
    return this.#diagnosed(saved);
  }

  async getRevision(id: string, revision: number): Promise<SavedGraph> {
    const saved = await this.#store.revision(id, revision);
    if (!saved)
      throw new DomainError('not-found', `There is no revision ${revision} of a graph ${JSON.stringify(id)}.`);
    return this.#diagnosed(saved);
  }

  async listRevisions(id: string, query: PageQuery & { edits?: boolean }): Promise<Page<RevisionSummary>> {
    const page = await this.#store.revisions(id, query);
    if (page.items.length === 0 && query.cursor === undefined) throw noSuchGraph(id);
    if (query.edits) for (const item of page.items) item.edits = await this.#editsOf(id, item.revision);
    return page;
  }

  async #editsOf(id: string, revision: number): Promise<string[]> {
    const key = keyOf({ id, revision });
    const known = this.#edits.get(key);
    if (known) return known;
    // Comparing large graphs takes a while, so other requests get a turn before each revision.
    await setImmediate();
    const saved = [await this.#store.revision(id, revision - 1), await this.#store.revision(id, revision)];
    const [before, after] = saved.map((one) => one && readDraft(one.document).document);
    const edits = before && after ? describeRevision(before, after) : revision === 1 ? ['Created the graph.'] : [];
    this.#edits.set(key, edits);
    return edits;
  }

  async list(query: PageQuery): Promise<Page<SavedGraph>> {
    const { items, next } = await this.#store.list(query);
    return { items: items.map((saved) => this.#diagnosed(saved)), next };
  }

  /** Lists the graphs whose name contains every word of `search`. */
  async summaries({ cursor: start, limit }: PageQuery, search = ''): Promise<Page<GraphSummary>> {
    const words = folded(search).split(/\s+/);
    const items: GraphSummary[] = [];
    let [cursor, next] = [start, start];
    do {
      const page = await this.#store.listHeads({ cursor, limit: 200 });
      for (const { cursor: after, ...head } of page.items) {
        const contents = await this.#contentsOf(head);
        if (!words.every((word) => folded(contents.name).includes(word))) continue;
        if (items.length === limit) return { items, next };
        contents.errors ??= await this.#countErrors(head);
        items.push({ ...head, ...contents, errors: contents.errors });
        next = after;
      }
      cursor = page.next;
    } while (cursor !== undefined);
    return { items };
  }

  async #contentsOf(head: Head): Promise<Contents> {
    const known = this.#contents.get(keyOf(head));
    if (known) return known;
    const document = (await this.#store.revision(head.id, head.revision))?.document;
    if (!document) throw noSuchGraph(head.id);
    // A draft is stored as it was sent, so it may lack even a name.
    const { name = '', nodes, rules = [], scenarios = [] } = document;
    const contents = {
      name,
      nodes: nodes.length,
      rules: rules.length,
      scenarios: scenarios.length,
      size: JSON.stringify(document).length,
    };
    this.#contents.set(keyOf(head), contents);
    return contents;
  }

  async #countErrors(head: Head): Promise<number> {
    const found = this.#diagnostics.get(keyOf(head)) ?? (await this.getRevision(head.id, head.revision)).diagnostics;
    return found.filter(({ severity }) => severity === 'error').length;
  }

  /** Returns a page of graph ids sorted by id, so that a graph which is saved meanwhile keeps its place. */
  idsAfter(after: string, limit: number): Promise<string[]> {
    return this.#store.idsAfter(after, limit);
  }

  delete(id: string, who: Caller): Promise<void> {
    return this.#lock(`runs of ${id}`, 'exclusive', () => this.#deleteIfIdle(id, who));
  }

  /** Runs `work`, which starts a run, while the graph cannot be deleted on any server. */
  preventingDeletion<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return this.#lock(`runs of ${id}`, 'shared', work);
  }

  async #deleteIfIdle(id: string, who: Caller): Promise<void> {
    const unfinished = await this.#runtime.list({ graphId: id, status: ['running', 'waiting'], limit: 1 });
    if (unfinished.items.length > 0) {
      throw new DomainError(
        'conflict',
        'This graph has runs that are running or waiting. Let them end, or cancel them, first.',
      );
    }
    const deleted = await this.#store.delete(id, async ({ live, document }, transaction) => {
      if (live && !can(who, 'publish')) {
        throw new DomainError(
          'forbidden',
          'Deleting a published graph takes it from its services, so it also needs the role "publish".',
        );
      }
      const entry = { who, action: 'graph.deleted', graphId: id, version: live?.version };
      await this.#audit.record({ ...entry, detail: { name: document.name } }, transaction);
    });
    if (!deleted) throw noSuchGraph(id);
  }

  #diagnosed(saved: Revision, found?: Diagnostic[]): SavedGraph {
    const diagnostics = found ?? this.#diagnostics.get(keyOf(saved)) ?? compile(saved.document).diagnostics;
    this.#diagnostics.set(keyOf(saved), diagnostics);
    return { ...saved, diagnostics };
  }
}

/** Prepares a document for saving. A graph with errors is saved exactly as given, but anything else is refused. */
function savable(given: unknown): Omit<Edit, 'who'> & { diagnostics: Diagnostic[] } {
  const { document, diagnostics } = readDraft(given);
  if (document) {
    const { plan, diagnostics } = compile(given);
    return { document: given as GraphDocument, reviewHash: plan && reviewHashOf(plan), diagnostics };
  }
  throw new DomainError('invalid', `This is not a graph that can be saved. ${diagnostics[0]?.message ?? ''}`, {
    diagnostics,
  });
}
