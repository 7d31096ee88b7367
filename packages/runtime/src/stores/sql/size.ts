import { getHeapStatistics } from 'node:v8';
import { type RawBuilder, sql } from 'kysely';

/**
 * How many bytes of a run's JSON this process parses at most. Parsed JSON takes several times its size, and running out of
 * memory cannot be caught. A run that is set aside may have done just that, so it gets much less.
 */
export function mostBytes(isSetAside = false): number {
  return Math.floor(getHeapStatistics().heap_size_limit / (isSetAside ? 64 : 8));
}

/** A column of stored JSON, or null where it is longer than `limit`. Neither database reads a value to measure it. */
export function unlessLonger<Value>(column: string, limit: RawBuilder<unknown>): RawBuilder<Value | null> {
  return sql`case when octet_length(${sql.ref(column)}) <= ${limit} then ${sql.ref(column)} end`;
}
