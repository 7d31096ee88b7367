import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CompiledQuery, Kysely, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { messageOf, RuntimeError } from '../../errors.ts';
import { type Schema, upgradeScript } from '../sql/migrate.ts';

export type { Schema };

/** How long a statement waits for another process's write. */
const WAIT_FOR_OTHERS = 'pragma busy_timeout = 5000';

/** Creates the file, readable by its owner only, before SQLite creates it for everyone. Its WAL gets the same mode. */
export function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Closing a descriptor drops the locks that this process holds on the file, so one that exists is not opened.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

export interface Opened<Tables> {
  database: Kysely<Tables>;
  /**
   * A transaction with no `await` inside, since those would cost more than its statements. `write` runs one statement,
   * and gives the number of rows that it changed.
   */
  transact<Result>(work: (write: (query: CompiledQuery) => number) => Result): Promise<Result>;
}

/** Opens or creates a database in which every transaction is on disk when it commits, and brings it up to date. */
export async function openDatabase<Tables>(path: string, schema: Schema<'sqlite'>): Promise<Kysely<Tables>> {
  return connect<Tables>(path, schema).database;
}

/** `openDatabase`, with a quicker way to write. */
export function connect<Tables>(path: string, schema: Schema<'sqlite'>): Opened<Tables> {
  createPrivateFile(path);
  const connection = new Database(path);
  try {
    connection.exec(WAIT_FOR_OTHERS);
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
  function transactNow<Result>(work: (run: typeof write) => Result): Result {
    prepare('begin').run([]);
    try {
      const result = work(write);
      prepare('commit').run([]);
      return result;
    } finally {
      if (connection.inTransaction) prepare('rollback').run([]);
    }
  }
  // Kysely's turn at the connection keeps this out of a transaction of its own that is under way.
  return { database, transact: (work) => database.connection().execute(async () => transactNow(work)) };
}

/**
 * Moves the write-ahead log into the database and empties it, which also drops the old copies of deleted rows. False
 * if another process is reading the log: SQLite would wait for that with the whole of this process stopped.
 */
export function emptyLog<Tables>(database: Kysely<Tables>): Promise<boolean> {
  return database.connection().execute(async (connection) => {
    await sql`pragma busy_timeout = 0`.execute(connection);
    try {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection);
      return rows[0]?.busy === 0;
    } finally {
      await sql.raw(WAIT_FOR_OTHERS).execute(connection);
    }
  });
}

/** Writes the database at `path`, as it is at one instant, to the new file `copy`. Its owner may go on writing. */
export function copyDatabase(path: string, copy: string): void {
  createPrivateFile(copy);
  const connection = new Database(path);
  try {
    connection.exec(`${WAIT_FOR_OTHERS}; pragma synchronous = full`);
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
  // Read-only, since closing the last connection that may write moves the log into the database. But a crash while a
  // new file was being set up leaves a journal, which only a writer can roll back.
  const mode = existsSync(`${path}-journal`) ? 'rw' : 'ro';
  const connection = new Database(`${pathToFileURL(path)}?mode=${mode}`);
  try {
    connection.exec(WAIT_FOR_OTHERS);
    const hasTable = connection.prepare('select 1 from sqlite_master where name = ?').all([table]).length > 0;
    return hasTable && connection.prepare(`select 1 from ${table} limit 1`).all().length > 0;
  } catch (cause) {
    throw new Error(`Cannot open the database ${path}: ${messageOf(cause)}`, { cause });
  } finally {
    connection.close();
  }
}

export async function closeDatabase<Tables>(database: Kysely<Tables>): Promise<void> {
  // libsql keeps a connection open until its statements are collected, so closing alone would leave the log as it is.
  // On a full disk the log stays, with nothing lost, and the other databases must still be closed.
  await emptyLog(database).catch(() => undefined);
  await database.destroy();
}

function migrate(connection: Database.Database, path: string, schema: Schema<'sqlite'>): void {
  const pending = (): string | undefined => {
    const [row] = connection.prepare('pragma user_version').all() as { user_version: number }[];
    return upgradeScript(schema, 'sqlite', row?.user_version ?? 0, path);
  };
  // Checked before the pragmas, so that a database that is refused is left untouched.
  const isUpToDate = pending() === undefined;
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on');
  // The version is read again under the write lock, since another process may be opening the same file.
  if (!isUpToDate) connection.transaction(() => connection.exec(pending() ?? '')).immediate();
}

/** Kysely prepares a statement for every query. Ours are few and fixed, so each is prepared once. */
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
    // A pragma may take effect when it is prepared, not when it is run.
    if (!text.startsWith('pragma')) statements.set(text, statement);
    return statement;
  };
}

/** libsql aborts the process when it is given a boolean. */
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}
