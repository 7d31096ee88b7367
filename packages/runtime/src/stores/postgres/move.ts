import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Schema } from '../sql/migrate.ts';
import { RUNS } from '../sql/schema.ts';
import { closeDatabase, openDatabase } from '../sqlite/database.ts';
import { lock } from '../sqlite/lock.ts';
import { openStore } from '../sqlite/store.ts';
import { describeUrl, Postgres, type Transaction } from './connection.ts';
import { type AnyTables, advanceSequence, copyTable, tablesOf } from './copy.ts';
import { queueReadyEvents } from './incoming.ts';
import { Jobs } from './jobs.ts';
import { copyRuns } from './move-runs.ts';
import type { Tables } from './tables.ts';

export interface MoveOptions {
  dataDir: string;
  url: string;
  /** The other schemas in the directory, besides that of the runs. */
  schemas: Schema[];
  /** Called after everything is copied and before the commit. If it throws, the move is rolled back. */
  beforeCommit(): Promise<void>;
}

/** The tables of the run store that are copied row for row. The others are encoded differently in SQLite. */
const PLAIN_RUN_TABLES = [
  'crashes',
  'questions',
  'incoming_events',
  'receives',
  'quota_counts',
  'quota_reservations',
  'outbox',
  'settings',
];

/** Copies a data directory into PostgreSQL in one transaction, and returns the number of rows by table name. */
export async function moveToPostgres(move: MoveOptions): Promise<Record<string, number>> {
  const unlock = lock(join(move.dataDir, `${RUNS.name}.db`));
  // Opening a database would migrate it, so the move reads a copy and leaves the original as it is.
  const copy = await mkdtemp(join(tmpdir(), 'interlock-move-'));
  try {
    const schemas = [RUNS, ...move.schemas];
    for (const file of schemas.flatMap(({ name }) => [`${name}.db`, `${name}.db-wal`])) {
      if (existsSync(join(move.dataDir, file))) await copyFile(join(move.dataDir, file), join(copy, file));
    }
    return await load({ ...move, dataDir: copy, schemas });
  } finally {
    await rm(copy, { recursive: true, force: true }).finally(unlock);
  }
}

async function load({ dataDir, url, schemas, beforeCommit }: MoveOptions): Promise<Record<string, number>> {
  const postgres = new Postgres(url);
  let jobs: Jobs | undefined;
  try {
    for (const schema of schemas) await postgres.open(schema);
    const queue = await Jobs.open(postgres);
    jobs = queue;
    return await postgres.transact(RUNS.name, async (transaction: Transaction<AnyTables>) => {
      // Migrating a large SQLite file can leave this connection idle for longer than the usual timeout.
      await transaction.client.query('set local idle_in_transaction_session_timeout = 0');
      for (const { name } of schemas) await lockEmptyTables(transaction, name, url);
      const counts: Record<string, number> = {};
      for (const schema of schemas) Object.assign(counts, await copySchema(dataDir, schema, transaction, queue));
      await beforeCommit();
      return counts;
    });
  } finally {
    await Promise.all([jobs?.close(), postgres.close()]);
  }
}

/**
 * Locks every table of a schema, and throws unless all are empty. The locks block a server that starts during the move,
 * which would otherwise generate keys of its own.
 */
async function lockEmptyTables({ client }: Transaction<AnyTables>, schema: string, url: string): Promise<void> {
  for (const { path } of await tablesOf(client, schema)) {
    await client.query(`lock table ${path}`);
    if ((await client.query(`select from ${path} limit 1`)).rowCount) {
      throw new Error(
        `The database ${describeUrl(url)} already has Interlock's data (in ${path}). Use one on which no server or worker has started.`,
      );
    }
  }
}

async function copySchema(
  dataDir: string,
  schema: Schema,
  transaction: Transaction<AnyTables>,
  jobs: Jobs,
): Promise<Record<string, number>> {
  const path = join(dataDir, `${schema.name}.db`);
  const source = await openDatabase<AnyTables>(path, schema);
  const counts: Record<string, number> = {};
  try {
    if (schema === RUNS) {
      const store = await openStore(path);
      counts.runs = await copyRuns(source, store, transaction, jobs).finally(() => store.close());
    }
    for (const table of await tablesOf(transaction.client, schema.name)) {
      if (schema !== RUNS || PLAIN_RUN_TABLES.includes(table.name)) {
        counts[table.name] = await copyTable(source, transaction.tables, table);
      }
      await advanceSequence(transaction.client, table);
    }
    if (schema === RUNS) await queueReadyEvents(transaction as unknown as Transaction<Tables>, jobs);
    return counts;
  } finally {
    await closeDatabase(source);
  }
}
