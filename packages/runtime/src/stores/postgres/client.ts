import type { PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../errors.ts';

/**
 * PostgreSQL's text cannot hold NUL. So NUL is stored as U+0001 U+0001 and U+0001 as U+0001 U+0002, which keeps the
 * sort order.
 */
const ESCAPE = '\u0001';

function escaped(value: unknown): unknown {
  if (typeof value !== 'string' || !(value.includes('\0') || value.includes(ESCAPE))) return value;
  return value.replaceAll(ESCAPE, '\u0001\u0002').replaceAll('\0', '\u0001\u0001');
}

const unescaped = (text: string): string =>
  text.includes(ESCAPE) ? text.replaceAll('\u0001\u0001', '\0').replaceAll('\u0001\u0002', ESCAPE) : text;

export const types = new pg.TypeOverrides();
// Times and counters are stored as `bigint`, and all of them fit in a JavaScript number.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.TEXT, unescaped);

/** When a host name has several addresses, the failure to connect is an `AggregateError` with no message of its own. */
export const reasonOf = (cause: unknown): string =>
  messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);

/** Throws the error which tells callers that the database is away, and that the same request may succeed later. */
export function unavailable(cause: unknown): never {
  const error = new Error(`The database is not available: ${reasonOf(cause)}`, { cause });
  throw Object.assign(error, { code: 'DATABASE_UNAVAILABLE' });
}

/**
 * The SQLSTATE codes of an outage: a lost connection, a shutdown, a read-only standby, or an idle transaction that
 * timed out.
 */
const OUTAGE = /^(08|57|25006|25P03)/;

/** Wraps a client for Kysely. It escapes NUL in parameters, and reports an outage through `unavailable`. */
export function kyselyClient(client: pg.PoolClient): PostgresPoolClient {
  const query = (text: string, parameters: readonly unknown[]): Promise<unknown> =>
    client.query(text, parameters.map(escaped)).catch((cause: unknown) => {
      if (cause instanceof pg.DatabaseError && !OUTAGE.test(cause.code ?? '')) throw cause;
      unavailable(cause);
    });
  // The cast leaves out the overload of `query` that takes a cursor, since nothing here streams.
  return { query: query as PostgresPoolClient['query'], release: () => client.release() };
}
