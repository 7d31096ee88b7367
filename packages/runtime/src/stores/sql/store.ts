import { randomBytes } from 'node:crypto';
import type { Snapshot } from '@interlock/engine';
import type { Page, RunEvent, RunSummary, SetAside, Settlement, Status } from '@interlock/shared';
import { type Kysely, sql } from 'kysely';
import { RuntimeError } from '../../errors.ts';
import type { CrashLog } from '../crashes.ts';
import type { IncomingEvents } from '../incoming.ts';
import type { Outbox } from '../outbox.ts';
import type { QuotaChanges, QuotaStore } from '../quotas.ts';
import {
  type Commit,
  placeholderSnapshot,
  type QuestionQuery,
  type QuestionRef,
  type RunHeader,
  type RunQuery,
  type RunRef,
  type Store,
  type StoredRun,
  summaryOf,
} from '../store.ts';
import { tableCrashLog } from './crashes.ts';
import { tableIncomingEvents } from './incoming.ts';
import { tableOutbox } from './outbox.ts';
import { type StoredJson, unpackAtMost } from './packed.ts';
import { prepared } from './prepared.ts';
import { listQuestions } from './questions.ts';
import { guardedByQuotas, runStatements, tableQuotas } from './quotas.ts';
import { indexEarlierRuns, positionsWith } from './search.ts';
import { maxBytes, unlessLonger } from './size.ts';
import type { Tables } from './tables.ts';

const settlementOf = (row: Pick<Tables['runs'], 'settlement'>): Settlement | undefined =>
  row.settlement === null ? undefined : JSON.parse(row.settlement);

const setAsideOf = (row: Pick<Tables['crashes'], 'set_aside'>): SetAside | undefined =>
  row.set_aside === null ? undefined : JSON.parse(row.set_aside);

/** Stands in for a snapshot that is too large to read. */
export const unreadSnapshot = ({ id, startedAt }: RunHeader, status: Status): Snapshot =>
  placeholderSnapshot({ id, status, startedAt, now: startedAt });

const selectRun = prepared((database, { runId }: { runId: string }) => {
  const limit = sql`case when set_aside is null then ${sql.lit(maxBytes())} else ${sql.lit(maxBytes(true))} end`;
  return database
    .selectFrom('runs')
    .leftJoin('secrets', 'secrets.run_id', 'runs.id')
    .leftJoin('crashes', 'crashes.run_id', 'runs.id')
    .select(['header', 'version', 'status', 'secrets.secrets', 'last_seq', 'wake_at', 'settlement', 'set_aside'])
    .select(unlessLonger<StoredJson>('snapshot', limit).as('snapshot'))
    .where('id', '=', runId);
});

/** The part that the SQLite and PostgreSQL stores share, which is everything except how a commit is written. */
export abstract class SqlStore implements Store {
  readonly findsValues = true;
  readonly movesRuns = true;
  readonly outbox: Outbox;
  readonly quotas: QuotaStore;
  crashes: CrashLog;
  incoming: IncomingEvents;
  protected readonly database: Kysely<Tables>;
  readonly #hmacKey: string;

  constructor(database: Kysely<Tables>, hmacKey: string) {
    this.database = database;
    this.outbox = tableOutbox(database);
    this.quotas = tableQuotas(database);
    this.crashes = tableCrashLog(database);
    this.incoming = tableIncomingEvents(database);
    this.#hmacKey = hmacKey;
  }

  abstract commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean>;
  abstract close(): Promise<void>;

  async load(runId: string, database = this.database): Promise<StoredRun | undefined> {
    const [row] = (await database.executeQuery(selectRun(database, { runId }))).rows;
    if (!row) return undefined;
    const header: RunHeader = JSON.parse(row.header);
    const setAside = setAsideOf(row);
    const snapshot = row.snapshot === null ? undefined : unpackAtMost<Snapshot>(row.snapshot, maxBytes());
    const run: StoredRun = {
      header,
      version: row.version,
      snapshot: snapshot ?? unreadSnapshot(header, row.status),
      secrets: row.secrets === null ? undefined : JSON.parse(row.secrets),
      lastSeq: row.last_seq,
      wakeAt: row.wake_at,
      settlement: settlementOf(row),
    };
    if (setAside) run.setAside = setAside;
    if (!snapshot) run.partial = 'too-large';
    return run;
  }

  async events(runId: string, afterSeq: number, enough?: number): Promise<RunEvent[]> {
    const commits = this.database.selectFrom('events').where('run_id', '=', runId).orderBy('last_seq');
    const limit = maxBytes();
    let query = commits
      .select(unlessLonger<StoredJson>('events', sql.lit(limit)).as('events'))
      .where('last_seq', '>', afterSeq);
    if (enough !== undefined) {
      // The page ends with the commit that holds the last event asked for.
      const filling = commits
        .select('last_seq')
        .where('last_seq', '>=', afterSeq + enough)
        .limit(1);
      query = query.where('last_seq', '<=', ({ fn, lit }) => fn.coalesce(filling, lit(Number.MAX_SAFE_INTEGER)));
    }
    const rows = await query.execute();
    const events = rows.flatMap((row) => {
      const ofCommit = row.events !== null && unpackAtMost<RunEvent[]>(row.events, limit);
      if (ofCommit) return ofCommit;
      throw new RuntimeError('too-large', `The events of run ${runId} are too large for this process to read.`, {
        runId,
      });
    });
    return events.filter(({ seq }) => seq > afterSeq);
  }

  async list(wanted: RunQuery): Promise<Page<RunSummary>> {
    const { graphId, status, settled, setAside, value, from, to, cursor, limit } = wanted;
    let query = this.database
      .selectFrom('runs')
      .leftJoin('crashes', 'crashes.run_id', 'runs.id')
      .select(['position', 'header', 'status', 'cause', 'settlement', 'set_aside']);
    if (setAside === false) query = query.where('set_aside', 'is', null);
    // Filtering by id finds the few runs that are set aside without reading all the others.
    const setAsideIds = this.database.selectFrom('crashes').select('run_id').where('set_aside', 'is not', null);
    if (setAside) query = query.where('id', 'in', setAsideIds);
    if (value !== undefined) {
      await indexEarlierRuns(this.database, (runId) => this.events(runId, 0));
      query = query.where('position', 'in', positionsWith(this.database, value));
    }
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
    const items = rows.slice(0, limit).map((row) =>
      summaryOf(JSON.parse(row.header), {
        status: row.status,
        cause: row.cause ?? undefined,
        settlement: settlementOf(row),
        setAside: setAsideOf(row),
      }),
    );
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

  settle(runId: string, settlement: Settlement, released?: QuotaChanges): Promise<boolean> {
    const update = this.database
      .updateTable('runs')
      .set({ settlement: JSON.stringify(settlement), closed_at: settlement.at })
      .where('id', '=', runId)
      .where('status', '=', 'unknown')
      .where('settlement', 'is', null)
      .compile();
    return this.database
      .transaction()
      .execute((transaction) => runStatements(transaction, guardedByQuotas(this.database, update, released)));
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
      const deleted = await transaction
        .deleteFrom('runs')
        .where('id', 'in', old)
        .returning(['id', 'position'])
        .execute();
      for (const { position } of deleted)
        await transaction.deleteFrom('search_terms').where('position', '=', position).execute();
      for (const { id } of deleted) {
        for (const table of ['events', 'crashes'] as const)
          await transaction.deleteFrom(table).where('run_id', '=', id).execute();
      }
      return deleted.map(({ id }) => id);
    });
  }
}

export async function loadHmacKey(database: Kysely<Tables>): Promise<string> {
  const name = 'hmac_key';
  const kept = await database.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  if (kept) return kept.value;
  // Another process may be creating a key too. The first insert wins, so the key is read back.
  await database
    .insertInto('settings')
    .values({ name, value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return loadHmacKey(database);
}
