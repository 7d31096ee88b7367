import { randomBytes } from 'node:crypto';
import type { Page, RunEvent, RunSummary, Settlement } from '@interlock/shared';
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
import { tableOutbox } from './outbox.ts';
import { unpack } from './packed.ts';
import { prepared } from './prepared.ts';
import { listQuestions } from './questions.ts';
import type { Tables } from './tables.ts';

const settlementOf = (row: Pick<Tables['runs'], 'settlement'>): Settlement | undefined =>
  row.settlement === null ? undefined : JSON.parse(row.settlement);

const selectRun = prepared((database, { runId }: { runId: string }) =>
  database
    .selectFrom('runs')
    .leftJoin('secrets', 'secrets.run_id', 'runs.id')
    .select(['header', 'version', 'snapshot', 'secrets.secrets', 'last_seq', 'wake_at', 'settlement'])
    .where('id', '=', runId),
);

/** What the SQLite and the PostgreSQL store share: all but how a commit reaches the disk. */
export abstract class SqlStore implements Store {
  readonly outbox: Outbox;
  protected readonly database: Kysely<Tables>;
  readonly #hmacKey: string;

  constructor(database: Kysely<Tables>, hmacKey: string) {
    this.database = database;
    this.outbox = tableOutbox(database);
    this.#hmacKey = hmacKey;
  }

  abstract commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean>;
  abstract close(): Promise<void>;

  async load(runId: string, database = this.database): Promise<StoredRun | undefined> {
    const [row] = (await database.executeQuery(selectRun(database, { runId }))).rows;
    if (!row) return undefined;
    return {
      header: JSON.parse(row.header),
      version: row.version,
      snapshot: unpack(row.snapshot),
      secrets: row.secrets === null ? undefined : JSON.parse(row.secrets),
      lastSeq: row.last_seq,
      wakeAt: row.wake_at,
      settlement: settlementOf(row),
    };
  }

  async events(runId: string, afterSeq: number, enough?: number): Promise<RunEvent[]> {
    const commits = this.database.selectFrom('events').where('run_id', '=', runId).orderBy('last_seq');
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
    return rows.flatMap((row) => unpack<RunEvent[]>(row.events)).filter(({ seq }) => seq > afterSeq);
  }

  async list({ graphId, status, settled, from, to, cursor, limit }: RunQuery): Promise<Page<RunSummary>> {
    let query = this.database.selectFrom('runs').select(['position', 'header', 'status', 'settlement']);
    if (graphId !== undefined) query = query.where('graph_id', '=', graphId);
    if (status !== undefined)
      query = query.where(({ or, eb }) => or([status].flat().map((one) => eb('status', '=', one))));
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
    return this.database.selectFrom('runs').select(['id', 'fingerprint']).where('status', '=', 'running').execute();
  }

  due(after: number, until: number): Promise<RunRef[]> {
    return this.database
      .selectFrom('runs')
      .select(['id', 'fingerprint'])
      .where('wake_at', '>', after)
      .where('wake_at', '<=', until)
      .orderBy('wake_at')
      .execute();
  }

  async nextWake(after: number): Promise<number | null> {
    const row = await this.database
      .selectFrom('runs')
      .select('wake_at')
      .where('wake_at', '>', after)
      .orderBy('wake_at')
      .limit(1)
      .executeTakeFirst();
    return row?.wake_at ?? null;
  }

  questions(query: QuestionQuery): Promise<QuestionRef[]> {
    return listQuestions(this.database, query);
  }

  async hmacKey(): Promise<string> {
    return this.#hmacKey;
  }

  async settle(runId: string, settlement: Settlement): Promise<boolean> {
    const { numUpdatedRows } = await this.database
      .updateTable('runs')
      .set({ settlement: JSON.stringify(settlement), closed_at: settlement.at })
      .where('id', '=', runId)
      .where('status', '=', 'unknown')
      .where('settlement', 'is', null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  prune(time: number, enough: number): Promise<string[]> {
    return this.database.transaction().execute(async (transaction) => {
      const old = transaction
        .selectFrom('runs')
        .select('id')
        .where('closed_at', '<', time)
        .orderBy('closed_at')
        .orderBy('position')
        .limit(enough);
      const deleted = await transaction.deleteFrom('runs').where('id', 'in', old).returning('id').execute();
      for (const { id } of deleted) await transaction.deleteFrom('events').where('run_id', '=', id).execute();
      return deleted.map(({ id }) => id);
    });
  }
}

export async function keptHmacKey(database: Kysely<Tables>): Promise<string> {
  const name = 'hmac_key';
  const kept = await database.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  if (kept) return kept.value;
  // Another process may be making one too, and the first counts.
  await database
    .insertInto('settings')
    .values({ name, value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return keptHmacKey(database);
}
