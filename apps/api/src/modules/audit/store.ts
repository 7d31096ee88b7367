import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, AuditEntry, JsonObject, Page } from '@interlock/shared';
import type { Selectable } from 'kysely';
import { type PageQuery, readPage } from '../../platform/db/page.ts';
import type { Database, Tables } from '../../platform/db/schema.ts';

export interface NewAuditEntry extends Pick<AuditEntry, 'action' | 'graphId' | 'version' | 'runId'> {
  /** Only the actor's id, name and kind are stored. */
  who: Actor;
  /** The detail is kept for ever and shown to readers of the log, so it must not hold a secret. */
  detail: JsonObject;
}

export interface AuditQuery extends PageQuery, Partial<Pick<AuditEntry, 'action' | 'graphId' | 'version' | 'runId'>> {
  /** The id of a person or a service. */
  who?: string;
  /** The period includes `from` and excludes `to`. */
  from?: number;
  to?: number;
}

const COLUMNS = { action: 'action', graphId: 'graph_id', version: 'version', runId: 'run_id', who: 'who_id' } as const;

const PENDING_LOCKS = { unlogged_answers: 'answers', unlogged_settlements: 'settlement', unlogged_moves: 'moves' };
type PendingTable = keyof typeof PENDING_LOCKS;

/** Records who did what, and when. The database itself refuses to change or remove an entry. */
export class AuditLog {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the entry is on disk. Given a transaction, the entry is committed or rolled back with it. */
  async record(
    { who, action, graphId, version, runId, detail }: NewAuditEntry,
    within = this.#database,
  ): Promise<void> {
    await within
      .insertInto('audit')
      .values({
        at: Date.now(),
        who_id: who.id,
        who_name: who.name,
        who_kind: who.kind,
        action,
        graph_id: graphId ?? null,
        version: version ?? null,
        run_id: runId ?? null,
        detail: JSON.stringify(detail),
      })
      .execute();
  }

  /** Stores that an action on a run is about to be taken, so that a crash cannot leave it out of the log. */
  async addPending<Table extends PendingTable>(table: Table, pending: Tables[Table]): Promise<void> {
    await this.#database.insertInto<PendingTable>(table).values(pending).execute();
  }

  async listPending<Table extends PendingTable>(table: Table): Promise<Tables[Table][]> {
    return (await this.#database.selectFrom<PendingTable>(table).selectAll().execute()) as Tables[Table][];
  }

  /** Deletes a pending row, and records the entries that are new in the same transaction. */
  resolvePending(
    table: PendingTable,
    { id, run_id }: Tables[PendingTable],
    ...entries: NewAuditEntry[]
  ): Promise<void> {
    return lockedTransaction(this.#database, `${PENDING_LOCKS[table]} of ${run_id}`, async (transaction) => {
      await transaction.deleteFrom(table).where('id', '=', id).execute();
      await this.#recordNew(run_id, entries, transaction);
    });
  }

  /** Records the entries that are new, and leaves the pending rows as they are. */
  recordOnce(table: PendingTable, runId: string, entries: NewAuditEntry[]): Promise<void> {
    return lockedTransaction(this.#database, `${PENDING_LOCKS[table]} of ${runId}`, (transaction) =>
      this.#recordNew(runId, entries, transaction),
    );
  }

  /**
   * Several pending rows may stand for one action, so an entry is left out if the run has one already with the same
   * action, interrupt and number of approval.
   */
  async #recordNew(runId: string, entries: NewAuditEntry[], within: Database): Promise<void> {
    if (entries.length === 0) return;
    const keyOf = (action: string, { interrupt, approval }: JsonObject): string => [action, interrupt, approval].join();
    const rows = await within.selectFrom('audit').select(['action', 'detail']).where('run_id', '=', runId).execute();
    const logged = new Set(rows.map(({ action, detail }) => keyOf(action, JSON.parse(detail))));
    for (const entry of entries) if (!logged.has(keyOf(entry.action, entry.detail))) await this.record(entry, within);
  }

  /** Records an entry about a run, unless the run has one already with the same action and version. */
  recordOncePerVersion(entry: NewAuditEntry & { runId: string }): Promise<void> {
    return lockedTransaction(this.#database, `${entry.action} of ${entry.runId}`, async (transaction) => {
      const ofRun = transaction.selectFrom('audit').select(['action', 'version']).where('run_id', '=', entry.runId);
      const isLogged = (await ofRun.execute()).some(
        ({ action, version }) => action === entry.action && version === entry.version,
      );
      if (!isLogged) await this.record(entry, transaction);
    });
  }

  /** Lists the matching entries, newest first. */
  async list({ from, to, cursor, limit, ...filters }: AuditQuery): Promise<Page<AuditEntry>> {
    let query = this.#database.selectFrom('audit').selectAll();
    for (const name of Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]) {
      const value = filters[name];
      if (value !== undefined) query = query.where(COLUMNS[name], '=', value);
    }
    if (from !== undefined) query = query.where('at', '>=', from);
    if (to !== undefined) query = query.where('at', '<', to);
    return readPage(query, 'position', { cursor, limit }, entryOf);
  }
}

function entryOf(row: Selectable<Tables['audit']>): AuditEntry {
  return {
    id: row.position,
    at: row.at,
    who: { id: row.who_id, name: row.who_name, kind: row.who_kind },
    action: row.action,
    graphId: row.graph_id ?? undefined,
    version: row.version ?? undefined,
    runId: row.run_id ?? undefined,
    detail: JSON.parse(row.detail),
  };
}
