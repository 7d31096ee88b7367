import { type Kysely, PostgresIntrospector, type RawBuilder, sql } from 'kysely';

const keyOf = (name: string): RawBuilder<unknown> => sql`hashtextextended(${`interlock ${name}`}, 0)`;

/** Takes a PostgreSQL lock by name, and holds it until the transaction ends. Many may hold it `shared`. */
export async function lockNamed<Tables>(
  transaction: Kysely<Tables>,
  name: string,
  mode: 'shared' | 'exclusive' = 'exclusive',
): Promise<void> {
  const lock = sql.raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
  await sql`select ${lock}(${keyOf(name)})`.execute(transaction);
}

/** Takes the same lock exclusively if it is free, and returns false instead of waiting if it is not. */
export async function tryLockNamed<Tables>(transaction: Kysely<Tables>, name: string): Promise<boolean> {
  const { rows } = await sql`select where pg_try_advisory_xact_lock(${keyOf(name)})`.execute(transaction);
  return rows.length > 0;
}

/**
 * Runs `work` in a transaction that excludes every other of the same `name`, in any process, so that what it reads
 * stays true. `work` must use only the transaction: SQLite has no second connection, and PostgreSQL may have none free.
 */
export async function lockedTransaction<Tables, Result>(
  database: Kysely<Tables>,
  name: string,
  work: (transaction: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  if (!(database.introspection instanceof PostgresIntrospector)) return withWriteLock(database, work);
  return database.transaction().execute(async (transaction) => {
    await lockNamed(transaction, name);
    return work(transaction);
  });
}

/** Inside a `lockedTransaction`, also excludes those of another name. SQLite's one lock already does. */
export async function lockAlso<Tables>(transaction: Kysely<Tables>, name: string): Promise<void> {
  if (transaction.introspection instanceof PostgresIntrospector) await lockNamed(transaction, name);
}

/** Takes SQLite's one write lock at the start. Kysely's own transactions take it only at their first write. */
function withWriteLock<Tables, Result>(
  database: Kysely<Tables>,
  work: (transaction: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  return database.connection().execute(async (connection) => {
    await sql`begin immediate`.execute(connection);
    try {
      const result = await work(connection);
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      // On a full disk SQLite has already rolled back, and the failure of this rollback would hide the real error.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}
