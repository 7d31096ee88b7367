import { randomBytes } from 'node:crypto';
import { isFinal, type Page, type RunEvent, type RunSummary, type Settlement } from '@interlock/shared';
import type { Kysely } from 'kysely';
import type { Outbox } from '../store/outbox.ts';
import {
  type Commit,
  type QuestionQuery,
  type QuestionRef,
  type RunQuery,
  type RunRef,
  type Store,
  type StoredRun,
  summaryOf,
} from '../store/store.ts';
import { closeDatabase, openDatabase } from './database.ts';
import { Eraser } from './eraser.ts';
import { lock } from './lock.ts';
import { tableOutbox } from './outbox.ts';
import { listQuestions } from './questions.ts';
import { MIGRATIONS, type Tables } from './schema.ts';
import { Writer } from './writer.ts';

const settlementOf = (row: Pick<Tables['runs'], 'settlement'>): Settlement | undefined =>
  row.settlement === null ? undefined : JSON.parse(row.settlement);

class SqliteStore implements Store {
  readonly outbox: Outbox;
  readonly #database: Kysely<Tables>;
  readonly #writer: Writer;
  readonly #eraser: Eraser;
  readonly #hmacKey: string;
  readonly #unlock: () => void;
  #closing?: Promise<void>;

  constructor(database: Kysely<Tables>, eraser: Eraser, hmacKey: string, unlock: () => void) {
    this.outbox = tableOutbox(database);
    this.#database = database;
    this.#writer = new Writer(database);
    this.#eraser = eraser;
    this.#hmacKey = hmacKey;
    this.#unlock = unlock;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    if (this.#closing) throw new Error('The store is closed.');
    const ends = isFinal(commit.snapshot.status);
    const stored = await this.#writer.commit(runId, expectedVersion, commit);
    if (ends && !this.#closing) this.#eraser.soon();
    return stored;
  }

  async load(runId: string): Promise<StoredRun | undefined> {
    const row = await this.#database
      .selectFrom('runs')
      .leftJoin('secrets', 'secrets.run_id', 'runs.id')
      .select(['header', 'version', 'snapshot', 'secrets.secrets', 'last_seq', 'wake_at', 'settlement'])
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
      settlement: settlementOf(row),
    };
  }

  async events(runId: string, afterSeq: number, enough?: number): Promise<RunEvent[]> {
    const commits = this.#database.selectFrom('events').where('run_id', '=', runId).orderBy('last_seq');
    let query = commits.select('events').where('last_seq', '>', afterSeq);
    if (enough !== undefined) {
      // A page ends with the commit that fills it.
      const filling = commits
        .select('last_seq')
        .where('last_seq', '>=', afterSeq + enough)
        .limit(1);
      query = query.where('last_seq', '<=', ({ fn, lit }) => fn.coalesce(filling, lit(Number.MAX_SAFE_INTEGER)));
    }
    const rows = await query.execute();
    return rows.flatMap((row): RunEvent[] => JSON.parse(row.events)).filter(({ seq }) => seq > afterSeq);
  }

  async list({ graphId, status, settled, from, to, cursor, limit }: RunQuery): Promise<Page<RunSummary>> {
    let query = this.#database.selectFrom('runs').select(['position', 'header', 'status', 'settlement']);
    if (graphId !== undefined) query = query.where('graph_id', '=', graphId);
    if (status !== undefined) query = query.where('status', 'in', [status].flat());
    if (settled !== undefined) {
      query = query.where('status', '=', 'unknown').where('settlement', settled ? 'is not' : 'is', null);
    }
    if (from !== undefined) query = query.where('started_at', '>=', from);
    if (to !== undefined) query = query.where('started_at', '<', to);
    if (cursor !== undefined) query = query.where('position', '<', Number(cursor));
    const rows = await query
      .orderBy('position', 'desc')
      .limit(limit + 1)
      .execute();
    const items = rows.slice(0, limit).map((row) => summaryOf(JSON.parse(row.header), row.status, settlementOf(row)));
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

  questions(query: QuestionQuery): Promise<QuestionRef[]> {
    return listQuestions(this.#database, query);
  }

  async hmacKey(): Promise<string> {
    return this.#hmacKey;
  }

  async settle(runId: string, settlement: Settlement): Promise<boolean> {
    const { numUpdatedRows } = await this.#database
      .updateTable('runs')
      .set({ settlement: JSON.stringify(settlement), closed_at: settlement.at })
      .where('id', '=', runId)
      .where('status', '=', 'unknown')
      .where('settlement', 'is', null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  async prune(time: number, enough: number): Promise<string[]> {
    const deleted = await this.#database.transaction().execute(async (transaction) => {
      const old = transaction
        .selectFrom('runs')
        .select('id')
        .where('closed_at', '<', time)
        .orderBy('closed_at')
        .orderBy('position')
        .limit(enough);
      await transaction.deleteFrom('events').where('run_id', 'in', old).execute();
      return transaction.deleteFrom('runs').where('id', 'in', old).returning('id').execute();
    });
    if (deleted.length > 0) this.#eraser.soon();
    return deleted.map(({ id }) => id);
  }

  close(): Promise<void> {
    this.#eraser.stop();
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
    const hmacKey = await keptHmacKey(database);
    const eraser = new Eraser(database);
    // The last owner may have been killed between the end of a run and the erasure of its secrets.
    await eraser.now();
    return new SqliteStore(database, eraser, hmacKey, unlock);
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
