import type { Store } from '@interlock/runtime';
import type { Schema } from '@interlock/runtime/database';
import type { Kysely } from 'kysely';

/** Where everything is kept: in PostgreSQL where there is a `databaseUrl`, and otherwise in SQLite files in `dataDir`. */
export type Location = { dataDir: string; databaseUrl?: undefined } | { dataDir?: string; databaseUrl: string };

/** Does `work` once nobody else, on any server, holds that name. Those who hold it `shared` do not wait for each other. */
export type Lock = <Result>(name: string, mode: 'shared' | 'exclusive', work: () => Promise<Result>) => Promise<Result>;

/**
 * Takes one from an allowance of `burst` that grows back by one every `intervalMs`, and gives 0. Where nothing is left,
 * it gives the milliseconds until there is.
 */
export type RateLimiter = (bucket: string, intervalMs: number, burst: number) => Promise<number>;

/** All that differs between one server on SQLite and many on PostgreSQL. */
export interface Storage {
  /** For people to read. It has no password. */
  description: string;
  /** Rejects where the runs have been lost. Call it before `openRuns`, which would create an empty store in their place. */
  assertRunsKept(): Promise<void>;
  /** The caller closes it. */
  openRuns(): Promise<Store>;
  open<Tables>(schema: Schema): Promise<Kysely<Tables>>;
  lock: Lock;
  rateLimiter: RateLimiter;
  /** Rejects while the database is away. */
  ping(): Promise<unknown>;
  /** Also closes what `open` gave. */
  close(): Promise<void>;
}

/** Loads only the driver that it needs. */
export async function openStorage({ dataDir, databaseUrl }: Location): Promise<Storage> {
  return databaseUrl !== undefined
    ? (await import('./postgres.ts')).postgresStorage(databaseUrl)
    : (await import('./sqlite.ts')).sqliteStorage(dataDir);
}
