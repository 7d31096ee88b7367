import { randomBytes } from 'node:crypto';
import { copyJson, type Snapshot } from '@interlock/engine';
import { isFinal, type Page, type RunEvent, type RunSummary, type Settlement } from '@interlock/shared';
import { RuntimeError } from '../../errors.ts';
import { indexedQuestion } from '../audience.ts';
import type { QuotaChanges } from '../quotas.ts';
import {
  type Commit,
  closedAt,
  type QuestionQuery,
  type QuestionRef,
  type RunHeader,
  type RunQuery,
  type RunRef,
  type Store,
  type StoredRun,
  summaryOf,
} from '../store.ts';
import { DroppedRuns } from './dropped.ts';
import { MemoryIncomingEvents } from './incoming.ts';
import { MemoryQuotas } from './quotas.ts';
import { SearchIndex } from './search.ts';

export interface MemoryStoreOptions {
  /**
   * How many of the most recently ended runs are kept: 1,000 by default, or all with `Infinity`. A run that ended
   * `unknown` is kept until it is settled. If a dropped run had an idempotency key, its ending is still kept.
   */
  keepEnded?: number;
}

const KEEP_ENDED = 1000;

interface Entry {
  /** The order in which runs were started. */
  position: number;
  run: StoredRun;
  /** Events are stored without copying, because the engine never changes one that it has emitted. */
  events: RunEvent[];
}

const refOf = ({ run: { header } }: Entry): RunRef => ({ id: header.id, fingerprint: header.fingerprint });

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);
const inOrder = (one: QuestionRef, other: QuestionRef): number =>
  one.due - other.due || compare(one.runId, other.runId) || compare(one.id, other.id);

/**
 * Keeps the committed snapshot itself and not a copy, so that a commit costs the same however large the run is. That is
 * safe because an executor changes its snapshot and commits it with no `await` between, and `load` returns a copy.
 */
class MemoryStore implements Store {
  readonly findsValues = true;
  readonly movesRuns = true;
  readonly #search = new SearchIndex<Entry>();
  readonly incoming = new MemoryIncomingEvents(
    () => [...this.#unfinished].map(({ run }) => run.header),
    (runId) => {
      const entry = this.#byId.get(runId);
      return entry && refOf(entry);
    },
  );
  readonly quotas = new MemoryQuotas();
  readonly #byId = new Map<string, Entry>();
  /** Deleted runs stay in this list until they are the majority, which keeps deletion cheap. */
  #oldestFirst: Entry[] = [];
  #started = 0;
  readonly #unfinished = new Set<Entry>();
  readonly #hmacKey = randomBytes(32).toString('hex');
  readonly #keepEnded: number;
  /** The runs that `keepEnded` counts, in the order in which they ended. */
  readonly #droppable: Entry[] = [];
  readonly #dropped = new DroppedRuns();
  #dropping?: NodeJS.Immediate;

  constructor(keepEnded: number) {
    this.#keepEnded = keepEnded;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    const { header, snapshot, events, wakeAt } = commit;
    const isNew = header && expectedVersion === 0 && !this.#dropped.has(runId);
    if (commit.quotas && !this.quotas.allows(commit.quotas)) return false;
    if (commit.incoming) {
      const version = this.#byId.get(runId)?.run.version ?? (isNew ? 0 : undefined);
      if (version !== expectedVersion || !this.incoming.apply(runId, commit.incoming)) return false;
    }
    const entry = this.#byId.get(runId) ?? (isNew ? this.#add(runId, header, snapshot) : undefined);
    if (entry?.run.version !== expectedVersion) return false;

    const { run } = entry;
    const ended = isFinal(snapshot.status);
    for (const event of events) entry.events.push(event);
    this.#search.noteChange(entry);
    if (header) run.header = header;
    if (commit.quotas) this.quotas.apply(commit.quotas);
    run.version++;
    run.snapshot = snapshot;
    run.secrets = ended ? undefined : commit.secrets;
    run.lastSeq = entry.events.length;
    run.wakeAt = wakeAt;
    if (ended) this.#retire(entry);
    return true;
  }

  #add(runId: string, header: RunHeader, snapshot: Snapshot): Entry {
    const run = { header, version: 0, snapshot, secrets: undefined, lastSeq: 0, wakeAt: null };
    const entry = { position: ++this.#started, run, events: [] };
    this.#byId.set(runId, entry);
    this.#oldestFirst.push(entry);
    this.#unfinished.add(entry);
    return entry;
  }

  #retire(entry: Entry): void {
    const { snapshot, settlement } = entry.run;
    this.#unfinished.delete(entry);
    if (this.#keepEnded === Infinity || closedAt(snapshot, settlement) === undefined) return;
    if (this.#droppable.push(entry) <= this.#keepEnded) return;
    // Runs are dropped on the next iteration of the event loop, so that whoever waits for one can still read it.
    this.#dropping ??= setImmediate(() => {
      this.#dropping = undefined;
      const oldest = this.#droppable.splice(0, this.#droppable.length - this.#keepEnded);
      // `prune` may have deleted one of them, and its idempotency key may since have started a new run with the same
      // id.
      const runs = oldest.filter((one) => this.#byId.get(one.run.header.id) === one).map(({ run }) => run);
      for (const run of runs) this.#dropped.add(run);
      this.#forget(runs.map(({ header }) => header.id));
    });
  }

  #forget(ids: string[]): void {
    for (const id of ids) this.#search.remove(this.#byId.get(id));
    for (const id of ids) this.#byId.delete(id);
    if (this.#oldestFirst.length > 2 * this.#byId.size) this.#oldestFirst = [...this.#byId.values()];
  }

  async load(runId: string): Promise<StoredRun | undefined> {
    const entry = this.#byId.get(runId);
    return entry ? copyJson(entry.run) : this.#dropped.load(runId);
  }

  async events(runId: string, afterSeq: number, enough = Infinity): Promise<RunEvent[]> {
    return copyJson(this.#byId.get(runId)?.events.slice(afterSeq, afterSeq + enough) ?? []);
  }

  async list(query: RunQuery): Promise<Page<RunSummary>> {
    const { graphId, status, settled, setAside, value, from = -Infinity, to = Infinity, cursor, limit } = query;
    // Runs in memory die with their process, so none is ever set aside.
    if (setAside) return { items: [] };
    const statuses = status && [status].flat();
    const items: RunSummary[] = [];
    const before = Number(cursor ?? Infinity);
    const oldestFirst = value === undefined ? this.#oldestFirst : this.#withValue(value);
    for (let index = Math.min(before - 1, oldestFirst.length) - 1; index >= 0; index--) {
      const entry = oldestFirst[index] as Entry;
      const { position, run } = entry;
      const { header, snapshot, settlement } = run;
      if (position >= before || this.#byId.get(header.id) !== entry) continue;
      if (settled !== undefined && (snapshot.status !== 'unknown' || settled !== Boolean(settlement))) continue;
      if (graphId !== undefined && graphId !== header.graphId) continue;
      if (header.startedAt < from || header.startedAt >= to) continue;
      if (statuses && !statuses.includes(snapshot.status)) continue;
      if (items.length === limit) return { items, next: String(position + 1) };
      items.push(summaryOf(header, { status: snapshot.status, cause: snapshot.ending?.cause, settlement }));
    }
    return { items };
  }

  #withValue(value: string): Entry[] {
    const found = new Set(this.#search.find(value).concat(this.#byId.get(value.trim()) ?? []));
    return [...found].sort((one, other) => one.position - other.position);
  }

  async running(): Promise<RunRef[]> {
    return [...this.#unfinished].filter(({ run }) => run.snapshot.status === 'running').map(refOf);
  }

  async due(after: number, until: number): Promise<RunRef[]> {
    return [...this.#unfinished]
      .filter(({ run: { wakeAt } }) => wakeAt !== null && wakeAt > after && wakeAt <= until)
      .sort((one, other) => Number(one.run.wakeAt) - Number(other.run.wakeAt))
      .map(refOf);
  }

  async nextWake(after: number): Promise<number | null> {
    let next: number | null = null;
    for (const { run } of this.#unfinished) {
      if (run.wakeAt !== null && run.wakeAt > after) next = Math.min(run.wakeAt, next ?? Infinity);
    }
    return next;
  }

  async questions({ audiences, after, limit }: QuestionQuery): Promise<QuestionRef[]> {
    return [...this.#unfinished]
      .flatMap(({ run: { snapshot } }) =>
        Object.keys(snapshot.pending).flatMap((id) => indexedQuestion(snapshot, id) ?? []),
      )
      .filter(({ audience }) => audiences?.includes(audience) ?? true)
      .filter((question) => !after || inOrder(question, after) > 0)
      .sort(inOrder)
      .slice(0, limit);
  }

  async hmacKey(): Promise<string> {
    return this.#hmacKey;
  }

  async settle(runId: string, settlement: Settlement, released?: QuotaChanges): Promise<boolean> {
    const entry = this.#byId.get(runId);
    if (entry?.run.snapshot.status !== 'unknown' || entry.run.settlement) return false;
    entry.run.settlement = { ...settlement };
    if (released) this.quotas.apply(released);
    this.#retire(entry);
    return true;
  }

  async prune(time: number): Promise<string[]> {
    const ids = [...this.#byId.values()]
      .filter(({ run }) => (closedAt(run.snapshot, run.settlement) ?? Infinity) < time)
      .map(({ run }) => run.header.id);
    this.#forget(ids);
    return ids.concat(this.#dropped.prune(time));
  }

  async close(): Promise<void> {}
}

/**
 * Creates a store that keeps runs in this process: all unfinished runs, and as many ended ones as `keepEnded` says. It
 * is the default store.
 *
 * @example
 * const store = createMemoryStore({ keepEnded: 100 });
 * const runtime = createRuntime({ store, tools });
 */
export function createMemoryStore({ keepEnded = KEEP_ENDED }: MemoryStoreOptions = {}): Store {
  if (keepEnded !== Infinity && !(Number.isInteger(keepEnded) && keepEnded >= 0)) {
    throw new RuntimeError('invalid-config', `keepEnded is ${keepEnded}, and must be a whole number from 0.`);
  }
  return new MemoryStore(keepEnded);
}
