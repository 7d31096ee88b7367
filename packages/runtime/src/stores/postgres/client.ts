import type { PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../errors.ts';

/** PostgreSQL's text cannot hold NUL. It is kept as U+0001 U+0001, and U+0001 as U+0001 U+0002, which sorts the same. */
const ESCAPE = '\u0001';

function escaped(value: unknown): unknown {
  if (typeof value !== 'string' || !(value.includes('\0') || value.includes(ESCAPE))) return value;
  return value.replaceAll(ESCAPE, '\u0001\u0002').replaceAll('\0', '\u0001\u0001');
}

const unescaped = (text: string): string =>
  text.includes(ESCAPE) ? text.replaceAll('\u0001\u0001', '\0').replaceAll('\u0001\u0002', ESCAPE) : text;

export const types = new pg.TypeOverrides();
// Times and counters are `bigint`, and all of ours fit a number.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.TEXT, unescaped);

/** Where a name has several addresses, the error is a list with no message of its own. */
export const reasonOf = (cause: unknown): string =>
  messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);

/** The same request may succeed later. */
export function unavailable(cause: unknown): never {
  const error = new Error(`The database is not available: ${reasonOf(cause)}`, { cause });
  throw Object.assign(error, { code: 'DATABASE_UNAVAILABLE' });
}

/** A lost connection, a shutdown, a standby that cannot write yet, or a transaction that was idle for too long. */
const OUTAGE = /^(08|57|25006|25P03)/;

/** A client for Kysely, whose text may hold any character and whose failures say whether the database is away. */
export function kyselyClient(client: pg.PoolClient): PostgresPoolClient {
  const query = (text: string, parameters: readonly unknown[]): Promise<unknown> =>
    client.query(text, parameters.map(escaped)).catch((cause: unknown) => {
      if (cause instanceof pg.DatabaseError && !OUTAGE.test(cause.code ?? '')) throw cause;
      unavailable(cause);
    });
  // Its other form takes a cursor, and nothing here streams.
  return { query: query as PostgresPoolClient['query'], release: () => client.release() };
}
