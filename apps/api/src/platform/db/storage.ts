import type { Store } from '@interlock/runtime';
import type { Schema } from '@interlock/runtime/database';
import type { Kysely } from 'kysely';

/** Data is kept in PostgreSQL if there is a `databaseUrl`, and otherwise in SQLite files in `dataDir`. */
export type Location = { dataDir: string; databaseUrl?: undefined } | { dataDir?: string; databaseUrl: string };

/** Runs `work` under a named lock that holds across servers. Several `shared` holders may run at once. */
export type Lock = <Result>(name: string, mode: 'shared' | 'exclusive', work: () => Promise<Result>) => Promise<Result>;

/**
 * Takes a token from a bucket that holds up to `burst` and gains one every `intervalMs`. Returns 0 on success, and
 * otherwise the milliseconds until the bucket has a token.
 */
export type RateLimiter = (bucket: string, intervalMs: number, burst: number) => Promise<number>;

/** Hides the differences between one server on SQLite and many servers on PostgreSQL. */
export interface Storage {
  /** Says where the data is, for messages. It never contains a password. */
  description: string;
  /** Rejects if the run store was lost. Call it before `openRuns`, which would create an empty store instead. */
  assertRunsKept(): Promise<void>;
  /** Opens the run store, which the caller must close. */
  openRuns(): Promise<Store>;
  open<Tables>(schema: Schema): Promise<Kysely<Tables>>;
  lock: Lock;
  rateLimiter: RateLimiter;
  /** Rejects while the database cannot be reached. */
  ping(): Promise<unknown>;
  /** Closes the storage, and every database that `open` returned. */
  close(): Promise<void>;
}

/** Opens the storage. Only the driver of the chosen database is loaded. */
export async function openStorage({ dataDir, databaseUrl }: Location): Promise<Storage> {
  return databaseUrl !== undefined
    ? (await import('./postgres.ts')).postgresStorage(databaseUrl)
    : (await import('./sqlite.ts')).sqliteStorage(dataDir);
}
