import { randomBytes } from 'node:crypto';
import type { Page, RunEvent, RunSummary } from '@interlock/shared';
import type { Kysely } from 'kysely';
import { type Commit, type RunQuery, type RunRef, type Store, type StoredRun, summaryOf } from '../store/store.ts';
import { closeDatabase, openDatabase } from './database.ts';
import { lock } from './lock.ts';
import { MIGRATIONS, type Tables } from './schema.ts';
import { Writer } from './writer.ts';

class SqliteStore implements Store {
  readonly #database: Kysely<Tables>;
  readonly #writer: Writer;
  readonly #hmacKey: string;
  readonly #unlock: () => void;
  #closing?: Promise<void>;

  constructor(database: Kysely<Tables>, hmacKey: string, unlock: () => void) {
    this.#database = database;
    this.#writer = new Writer(database);
    this.#hmacKey = hmacKey;
    this.#unlock = unlock;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    if (this.#closing) throw new Error('The store is closed.');
    return this.#writer.commit(runId, expectedVersion, commit);
  }

  async load(runId: string): Promise<StoredRun | undefined> {
    const row = await this.#database
      .selectFrom('runs')
      .leftJoin('secrets', 'secrets.run_id', 'runs.id')
      .select(['header', 'version', 'snapshot', 'secrets.secrets', 'last_seq', 'wake_at'])
      .where('id', '=', runId)
      .executeTakeFirst();
    if (!row) return undefined;
    return {
      header: JSON.parse(row.header),
      version: row.version,
      snapshot: JSON.parse(row.snapshot),
      secrets: row.secrets === null ? undefined : JSON.parse(row.secrets),
      lastSeq: row.last_seq,
      wakeAt: row.wake_at,
    };
  }

  async events(runId: string, afterSeq: number): Promise<RunEvent[]> {
    const rows = await this.#database
      .selectFrom('events')
      .select('events')
      .where('run_id', '=', runId)
      .where('last_seq', '>', afterSeq)
      .orderBy('last_seq')
      .execute();
    return rows.flatMap((row): RunEvent[] => JSON.parse(row.events)).filter(({ seq }) => seq > afterSeq);
  }

  async list({ graphId, status, cursor, limit }: RunQuery): Promise<Page<RunSummary>> {
    let query = this.#database.selectFrom('runs').select(['position', 'header', 'status']);
    if (graphId !== undefined) query = query.where('graph_id', '=', graphId);
    if (status !== undefined) query = query.where('status', 'in', [status].flat());
    if (cursor !== undefined) query = query.where('position', '<', Number(cursor));
    const rows = await query
      .orderBy('position', 'desc')
      .limit(limit + 1)
      .execute();
    const items = rows.slice(0, limit).map((row) => summaryOf(JSON.parse(row.header), row.status));
    return rows.length > limit ? { items, next: String(rows[limit - 1]?.position) } : { items };
  }

  running(): Promise<RunRef[]> {
    return this.#database.selectFrom('runs').select(['id', 'fingerprint']).where('status', '=', 'running').execute();
  }

  due(after: number, until: number): Promise<RunRef[]> {
    return this.#database
      .selectFrom('runs')
      .select(['id', 'fingerprint'])
      .where('wake_at', '>', after)
      .where('wake_at', '<=', until)
      .orderBy('wake_at')
      .execute();
  }

  async nextWake(after: number): Promise<number | null> {
    const row = await this.#database
      .selectFrom('runs')
      .select('wake_at')
      .where('wake_at', '>', after)
      .orderBy('wake_at')
      .limit(1)
      .executeTakeFirst();
    return row?.wake_at ?? null;
  }

  async hmacKey(): Promise<string> {
    return this.#hmacKey;
  }

  close(): Promise<void> {
    this.#closing ??= this.#writer
      .close()
      .then(() => closeDatabase(this.#database))
      .finally(this.#unlock);
    return this.#closing;
  }
}

export async function openStore(path: string): Promise<Store> {
  const unlock = lock(path);
  try {
    const database = await openDatabase<Tables>(path, MIGRATIONS);
    return new SqliteStore(database, await keptHmacKey(database), unlock);
  } catch (cause) {
    unlock();
    throw cause;
  }
}

async function keptHmacKey(database: Kysely<Tables>): Promise<string> {
  const name = 'hmac_key';
  const kept = await database.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  if (kept) return kept.value;
  const value = randomBytes(32).toString('hex');
  await database.insertInto('settings').values({ name, value }).execute();
  return value;
}
