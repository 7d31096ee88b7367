import { join } from 'node:path';
import { openSqliteStore } from '@interlock/runtime';
import { closeDatabase, hasRows, openDatabase, type Schema } from '@interlock/runtime/database';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { lostRuns } from './lost-runs.ts';
import { assertNotMoved } from './moved.ts';
import type { Lock, RateLimiter, Storage } from './storage.ts';

const MAX_BUCKETS = 10_000;

export function assertRunsKept(dataDir: string): void {
  if (hasRows(join(dataDir, 'runs.db'), 'settings') || !hasRows(join(dataDir, 'graphs.db'), 'revisions')) return;
  throw lostRuns(`runs.db is missing or empty in ${dataDir}`);
}

/** A data directory has only one server, so its locks and rate limits can be kept in memory. */
export function sqliteStorage(dataDir: string): Storage {
  assertNotMoved(dataDir);
  const closers: (() => Promise<void>)[] = [];
  return {
    description: dataDir,
    assertRunsKept: async () => assertRunsKept(dataDir),
    openRuns: () => openSqliteStore(join(dataDir, 'runs.db')),
    async open<Tables>(schema: Schema): Promise<Kysely<Tables>> {
      const database = await openDatabase<Tables>(join(dataDir, `${schema.name}.db`), schema);
      closers.push(() => closeDatabase(database));
      return database;
    },
    lock: memoryLock(),
    rateLimiter: memoryRateLimiter(),
    ping: async () => undefined,
    async close() {
      for (const close of closers.splice(0)) await close();
    },
  };
}

function memoryLock(): Lock {
  const holders = { shared: new Map<Promise<unknown>, string>(), exclusive: new Map<Promise<unknown>, string>() };
  return (name, mode, work) => {
    const rivals = mode === 'shared' ? [...holders.exclusive] : [...holders.exclusive, ...holders.shared];
    const earlier = rivals.filter(([, held]) => held === name).map(([holding]) => holding);
    const holding = Promise.allSettled(earlier).then(work);
    holders[mode].set(holding, name);
    return holding.finally(() => holders[mode].delete(holding));
  };
}

function memoryRateLimiter(): RateLimiter {
  /** Each bucket had `left` tokens at the time `at`. */
  const buckets = new LRUCache<string, { left: number; at: number }>({ max: MAX_BUCKETS });
  return async (bucket, intervalMs, burst) => {
    const now = performance.now();
    const last = buckets.get(bucket) ?? { left: burst, at: now };
    const left = Math.min(burst, last.left + (now - last.at) / intervalMs);
    if (left < 1) return (1 - left) * intervalMs;
    buckets.set(bucket, { left: left - 1, at: now });
    return 0;
  };
}
