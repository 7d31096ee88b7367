import { randomBytes } from 'node:crypto';
import { copyJson, type Snapshot } from '@interlock/engine';
import { isFinal, type Page, type RunEvent, type RunSummary, type Settlement } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import { questionsIn } from './memory-questions.ts';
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
} from './store.ts';

export interface MemoryStoreOptions {
  /**
   * How many of the runs that ended last are sure to be kept; by default all. A run that has an idempotency key, or that
   * ended `unknown`, is never dropped for this.
   */
  keepEnded?: number;
}

interface Entry {
  /** The order in which runs were started. */
  position: number;
  run: StoredRun;
  /** The engine never changes an event that it has given, and a read copies. */
  events: RunEvent[];
}

const refOf = ({ run: { header } }: Entry): RunRef => ({ id: header.id, fingerprint: header.fingerprint });

/**
 * Keeps a committed snapshot itself rather than a copy, so that a commit costs the same however large the run is. That
 * is safe because a driver changes its snapshot and commits it in one synchronous stretch, and `load` copies.
 */
class MemoryStore implements Store {
  readonly #byId = new Map<string, Entry>();
  /** What is no longer in `#byId` stays here until that is the greater part. */
  #oldestFirst: Entry[] = [];
  #started = 0;
  readonly #unfinished = new Set<Entry>();
  readonly #hmacKey = randomBytes(32).toString('hex');
  readonly #keepEnded: number;
  /** The runs that `keepEnded` counts, in the order in which they ended. */
  readonly #droppable: string[] = [];
  #dropping?: NodeJS.Immediate;

  constructor(keepEnded: number) {
    this.#keepEnded = keepEnded;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    const { header, snapshot, events, wakeAt } = commit;
    const entry =
      this.#byId.get(runId) ?? (header && expectedVersion === 0 ? this.#add(runId, header, snapshot) : undefined);
    if (entry?.run.version !== expectedVersion) return false;

    const { run } = entry;
    const ended = isFinal(snapshot.status);
    for (const event of events) entry.events.push(event);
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
    const { header, snapshot } = entry.run;
    this.#unfinished.delete(entry);
    if (this.#keepEnded === Infinity || header.inputDigest !== undefined || snapshot.status === 'unknown') return;
    if (this.#droppable.push(header.id) <= this.#keepEnded) return;
    // Not at once: whoever waits for a run reads it before the event loop turns.
    this.#dropping ??= setImmediate(() => {
      this.#dropping = undefined;
      this.#forget(this.#droppable.splice(0, this.#droppable.length - this.#keepEnded));
    });
  }

  #forget(ids: string[]): void {
    for (const id of ids) this.#byId.delete(id);
    if (this.#oldestFirst.length > 2 * this.#byId.size) this.#oldestFirst = [...this.#byId.values()];
  }

  async load(runId: string): Promise<StoredRun | undefined> {
    const entry = this.#byId.get(runId);
    return entry && copyJson(entry.run);
  }

  async events(runId: string, afterSeq: number, enough = Infinity): Promise<RunEvent[]> {
    return copyJson(this.#byId.get(runId)?.events.slice(afterSeq, afterSeq + enough) ?? []);
  }

  async list({
    graphId,
    status,
    settled,
    from = -Infinity,
    to = Infinity,
    cursor,
    limit,
  }: RunQuery): Promise<Page<RunSummary>> {
    const statuses = status && [status].flat();
    const items: RunSummary[] = [];
    const before = Number(cursor ?? Infinity);
    for (let index = Math.min(before - 1, this.#oldestFirst.length) - 1; index >= 0; index--) {
      const entry = this.#oldestFirst[index] as Entry;
      const { position, run } = entry;
      const { header, snapshot, settlement } = run;
      if (position >= before || this.#byId.get(header.id) !== entry) continue;
      if (settled !== undefined && (snapshot.status !== 'unknown' || settled !== Boolean(settlement))) continue;
      if (graphId !== undefined && graphId !== header.graphId) continue;
      if (header.startedAt < from || header.startedAt >= to) continue;
      if (statuses && !statuses.includes(snapshot.status)) continue;
      if (items.length === limit) return { items, next: String(position + 1) };
      items.push(summaryOf(header, snapshot.status, settlement));
    }
    return { items };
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

  async questions(query: QuestionQuery): Promise<QuestionRef[]> {
    return questionsIn(
      [...this.#unfinished].map(({ run }) => run.snapshot),
      query,
    );
  }

  async hmacKey(): Promise<string> {
    return this.#hmacKey;
  }

  async settle(runId: string, settlement: Settlement): Promise<boolean> {
    const run = this.#byId.get(runId)?.run;
    if (run?.snapshot.status !== 'unknown' || run.settlement) return false;
    run.settlement = { ...settlement };
    return true;
  }

  async prune(time: number): Promise<string[]> {
    const ids = [...this.#byId.values()]
      .filter(({ run }) => (closedAt(run.snapshot, run.settlement) ?? Infinity) < time)
      .map(({ run }) => run.header.id);
    this.#forget(ids);
    return ids;
  }

  async close(): Promise<void> {}
}

/** Keeps runs for as long as the process lives, or as `keepEnded` says. */
export function createMemoryStore({ keepEnded = Infinity }: MemoryStoreOptions = {}): Store {
  if (keepEnded !== Infinity && !(Number.isInteger(keepEnded) && keepEnded >= 0)) {
    throw new RuntimeError('invalid-config', `keepEnded is ${keepEnded}, and must be a whole number from 0.`);
  }
  return new MemoryStore(keepEnded);
}
