import type { Actor, AuditEntry, JsonObject, Page } from '@interlock/shared';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../platform/db/schema.ts';

export interface Deed extends Pick<AuditEntry, 'action' | 'graphId' | 'version' | 'runId'> {
  /** A caller will do: only its id, name and kind are kept. */
  who: Actor;
  /** Kept for good and shown to readers of the log, so never a secret. */
  detail: JsonObject;
}

export interface AuditQuery extends Partial<Pick<AuditEntry, 'action' | 'graphId' | 'version' | 'runId'>> {
  /** The id of a person or a service. */
  who?: string;
  /** `from <= at < to`. */
  from?: number;
  to?: number;
  cursor?: string;
  limit: number;
}

const COLUMNS = { action: 'action', graphId: 'graph_id', version: 'version', runId: 'run_id', who: 'who_id' } as const;

/** Who did what, and when. The database itself refuses to change or remove an entry. */
export class AuditLog {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves once the entry is on disk. Given a transaction, the entry stands or falls with it. */
  async record({ who, action, graphId, version, runId, detail }: Deed, within = this.#database): Promise<void> {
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

  /** Newest first. */
  async list({ from, to, cursor, limit, ...filters }: AuditQuery): Promise<Page<AuditEntry>> {
    let query = this.#database.selectFrom('audit').selectAll();
    for (const name of Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]) {
      const value = filters[name];
      if (value !== undefined) query = query.where(COLUMNS[name], '=', value);
    }
    if (from !== undefined) query = query.where('at', '>=', from);
    if (to !== undefined) query = query.where('at', '<', to);
    if (cursor !== undefined) query = query.where('position', '<', Number(cursor));
    const rows = await query
      .orderBy('position', 'desc')
      .limit(limit + 1)
      .execute();
    const items = rows.slice(0, limit).map(entryOf);
    return { items, next: rows.length > limit ? String(items.at(-1)?.id) : undefined };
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
