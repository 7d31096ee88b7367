import { getHeapStatistics } from 'node:v8';
import { type RawBuilder, sql } from 'kysely';

/**
 * The most bytes of a run's JSON that this process will parse. Parsed JSON takes several times its size, and running
 * out of memory cannot be caught. A run that is set aside may already have exhausted the memory, so its limit is much
 * lower.
 */
export function maxBytes(isSetAside = false): number {
  return Math.floor(getHeapStatistics().heap_size_limit / (isSetAside ? 64 : 8));
}

/** Selects a column, or null if it is longer than `limit` bytes. Neither database reads a value to measure it. */
export function unlessLonger<Value>(column: string, limit: RawBuilder<unknown>): RawBuilder<Value | null> {
  return sql`case when octet_length(${sql.ref(column)}) <= ${limit} then ${sql.ref(column)} end`;
}
