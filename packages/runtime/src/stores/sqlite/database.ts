import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CompiledQuery, Kysely, type QueryResult, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { messageOf, RuntimeError } from '../../errors.ts';
import { type Schema, upgradeScript } from '../sql/migrate.ts';

export type { Schema };

/** A statement waits this long for another process's write before it fails. */
const BUSY_TIMEOUT = 'pragma busy_timeout = 5000';

/** Creates the file so that only its owner can read it, which SQLite would not do. The WAL inherits the mode. */
export function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // An existing file is not opened, because closing any descriptor drops this process's locks on the file.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

export interface Connection<Tables> {
  database: Kysely<Tables>;
  /**
   * Runs a synchronous transaction, since an `await` between statements would cost more than the statements. `write`
   * runs one statement and returns the number of rows that it changed, and `execute` returns a statement's rows too.
   */
  transact<Result>(
    work: (write: (query: CompiledQuery) => number, execute: (query: CompiledQuery) => QueryResult<unknown>) => Result,
  ): Promise<Result>;
}

/** Opens or creates a database and migrates it. Every transaction is on disk by the time it commits. */
export async function openDatabase<Tables>(path: string, schema: Schema<'sqlite'>): Promise<Kysely<Tables>> {
  return connect<Tables>(path, schema).database;
}

/** Does the same as `openDatabase`, and also returns the synchronous `transact`. */
export function connect<Tables>(path: string, schema: Schema<'sqlite'>): Connection<Tables> {
  createPrivateFile(path);
  const connection = new Database(path);
  try {
    connection.exec(BUSY_TIMEOUT);
    migrate(connection, path, schema);
  } catch (cause) {
    connection.close();
    if (cause instanceof RuntimeError) throw cause;
    throw new Error(`Cannot open the database ${path}: ${messageOf(cause)}`, { cause });
  }
  const prepare = statementCache(connection);
  const driver = {
    prepare,
    close: (): void => void connection.close(),
    // On a full disk SQLite rolls back by itself. Without this, Kysely's own rollback fails and hides the cause.
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
  };
  const database = new Kysely<Tables>({ dialect: new SqliteDialect({ database: driver }) });
  const write = ({ sql, parameters }: CompiledQuery): number => Number(prepare(sql).run(parameters).changes);
  const execute = (query: CompiledQuery): QueryResult<unknown> =>
    prepare(query.sql).reader
      ? { rows: prepare(query.sql).all(query.parameters) }
      : { rows: [], numAffectedRows: BigInt(write(query)) };
  function transactNow<Result>(work: (run: typeof write, read: typeof execute) => Result): Result {
    prepare('begin').run([]);
    try {
      const result = work(write, execute);
      prepare('commit').run([]);
      return result;
    } finally {
      if (connection.inTransaction) prepare('rollback').run([]);
    }
  }
  // Reserving Kysely's connection keeps this out of any transaction that Kysely has open.
  return { database, transact: (work) => database.connection().execute(async () => transactNow(work)) };
}

/**
 * Moves the write-ahead log into the database and empties it, which also drops the old copies of deleted rows. Returns
 * false if another process is reading the log, because waiting for that would block this whole process.
 */
export function emptyLog<Tables>(database: Kysely<Tables>): Promise<boolean> {
  return database.connection().execute(async (connection) => {
    await sql`pragma busy_timeout = 0`.execute(connection);
    try {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection);
      return rows[0]?.busy === 0;
    } finally {
      await sql.raw(BUSY_TIMEOUT).execute(connection);
    }
  });
}

/** Writes a consistent copy of the database at `path` to the new file `copy`. Its owner may go on writing. */
export function copyDatabase(path: string, copy: string): void {
  createPrivateFile(copy);
  const connection = new Database(path);
  try {
    connection.exec(`${BUSY_TIMEOUT}; pragma synchronous = full`);
    connection.prepare('vacuum into ?').run([copy]);
  } catch (cause) {
    throw new Error(`${path} could not be copied: ${messageOf(cause)}`, { cause });
  } finally {
    connection.close();
  }
}

/** Whether the database at `path` has this table, and a row in it. It creates and migrates nothing. */
export function hasRows(path: string, table: string): boolean {
  // SQLite deletes the write-ahead log of an empty file when it opens one, and that log may be all that is left.
  if (!statSync(path, { throwIfNoEntry: false })?.size) return false;
  // The file is opened read-only, because closing the last writable connection moves the log into the database. The
  // exception is a journal left by a crash during set-up, which only a writer can roll back.
  const mode = existsSync(`${path}-journal`) ? 'rw' : 'ro';
  const connection = new Database(`${pathToFileURL(path)}?mode=${mode}`);
  try {
    connection.exec(BUSY_TIMEOUT);
    const hasTable = connection.prepare('select 1 from sqlite_master where name = ?').all([table]).length > 0;
    return hasTable && connection.prepare(`select 1 from ${table} limit 1`).all().length > 0;
  } catch (cause) {
    throw new Error(`Cannot open the database ${path}: ${messageOf(cause)}`, { cause });
  } finally {
    connection.close();
  }
}

export async function closeDatabase<Tables>(database: Kysely<Tables>): Promise<void> {
  // libsql keeps a connection open until its statements are garbage collected, so closing alone would not empty the
  // log. A failure is ignored: on a full disk the log stays, nothing is lost, and other databases must still be closed.
  await emptyLog(database).catch(() => undefined);
  await database.destroy();
}

function migrate(connection: Database.Database, path: string, schema: Schema<'sqlite'>): void {
  const pending = (): string | undefined => {
    const [row] = connection.prepare('pragma user_version').all() as { user_version: number }[];
    return upgradeScript(schema, 'sqlite', row?.user_version ?? 0, path);
  };
  // The version is checked before the pragmas run, so that a database that is refused is left untouched.
  const isUpToDate = pending() === undefined;
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');
  // The version is read again under the write lock, since another process may be opening the same file.
  if (!isUpToDate) connection.transaction(() => connection.exec(pending() ?? '')).immediate();
}

/** Prepares each statement only once. Kysely would prepare it for every query, and there are few distinct ones. */
function statementCache(connection: Database.Database): (text: string) => SqliteStatement {
  const statements = new Map<string, SqliteStatement>();
  return (text) => {
    const cached = statements.get(text);
    if (cached) return cached;
    const prepared = connection.prepare(text);
    const statement: SqliteStatement = {
      reader: prepared.reader,
      all: (parameters) => prepared.all(bindable(parameters)),
      run: (parameters) => prepared.run(bindable(parameters)),
      iterate: (parameters) => prepared.iterate(bindable(parameters)),
    };
    // Pragmas are not cached, because some take effect when they are prepared and not when they are run.
    if (!text.startsWith('pragma')) statements.set(text, statement);
    return statement;
  };
}

/** Turns booleans into numbers, because libsql aborts the process when it is given a boolean. */
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}
