import { type Kysely, PostgresIntrospector, sql } from 'kysely';

/**
 * A transaction that waits for every other of the same `name`, in any process, so that what it has read stays true.
 * `work` must use only the transaction: on SQLite there is no second connection, and on PostgreSQL there may be none free.
 */
export async function inTurn<Tables, Result>(
  database: Kysely<Tables>,
  name: string,
  work: (transaction: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  if (!(database.introspection instanceof PostgresIntrospector)) return withWriteLock(database, work);
  const { lockNamed } = await import('@interlock/runtime/postgres');
  return database.transaction().execute(async (transaction) => {
    await lockNamed(transaction, name);
    return work(transaction);
  });
}

/** SQLite has one lock for the whole file. Kysely's own transactions take it only at their first write. */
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
      // On a full disk SQLite has rolled back by itself, and this failure would hide that one.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}
