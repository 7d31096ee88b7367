import { openPostgresStore } from '@interlock/runtime';
import type { Schema } from '@interlock/runtime/database';
import { lockNamed } from '@interlock/runtime/locks';
import { describeUrl, Postgres } from '@interlock/runtime/postgres';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import { lostRuns } from './lost-runs.ts';
import type { Lock, RateLimiter, Storage } from './storage.ts';

interface Limits {
  /** Each row is a token bucket: `payer` names it, and it had `remaining` tokens at the time `at`. */
  allowances: { payer: string; remaining: number; at: number };
}

/** The table is unlogged so that no request waits for the disk. A database crash only refills every bucket. */
const LIMITS: Schema<'postgres'> = {
  name: 'limits',
  migrations: [
    {
      postgres:
        'create unlogged table allowances (payer text primary key, remaining float8 not null, at float8 not null)',
    },
  ],
};

export async function postgresStorage(url: string): Promise<Storage> {
  const postgres = new Postgres(url);
  // Locks have a separate pool. In a shared one, lock holders could take every connection and deadlock their own work.
  const locks = new Postgres(url);
  const close = async (): Promise<void> => void (await Promise.all([postgres.close(), locks.close()]));
  try {
    const limits = await postgres.open<Limits>(LIMITS);
    return {
      description: `the PostgreSQL database ${describeUrl(url)}`,
      assertRunsKept: () => assertRunsKept(limits, describeUrl(url)),
      openRuns: () => openPostgresStore(url),
      open: (schema) => postgres.open(schema),
      lock: postgresLock(locks),
      rateLimiter: postgresRateLimiter(limits),
      ping: () => sql`select`.execute(limits),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assertRunsKept(database: Kysely<Limits>, name: string): Promise<void> {
  const finds = async (query: RawBuilder<unknown>): Promise<boolean> => (await query.execute(database)).rows.length > 0;
  const exists = (table: string): Promise<boolean> => finds(sql`select where to_regclass(${table}) is not null`);
  const hasRows = async (table: string): Promise<boolean> =>
    (await exists(table)) && finds(sql`select from ${sql.table(table)} limit 1`);

  if (!(await hasRows('interlock_graphs.revisions'))) return;
  for (const table of ['runs', 'events', 'secrets', 'tasks']) {
    if (!(await exists(`interlock_runs.${table}`)))
      throw lostRuns(`The table interlock_runs.${table} is missing in ${name}`);
  }
  if (!(await hasRows('interlock_runs.settings')))
    throw lostRuns(`The schema interlock_runs has been emptied in ${name}`);
}

function postgresLock(locks: Postgres): Lock {
  return async (name, mode, work) => {
    let done: ReturnType<typeof work> | undefined;
    try {
      return await locks.transact('limits', async ({ tables }) => {
        await lockNamed(tables, name, mode);
        done = work();
        return done;
      });
    } catch (error) {
      // Once the work has started, its own outcome counts, even if the lock was lost with the connection.
      if (done) return done;
      throw error;
    }
  };
}

function postgresRateLimiter(limits: Kysely<Limits>): RateLimiter {
  // The database's clock is used, so the servers' clocks need not agree.
  const now = sql<number>`extract(epoch from statement_timestamp())::float8 * 1000`;
  return async (payer, intervalMs, burst) => {
    const left = sql<number>`least(${burst}, allowances.remaining + greatest(${now} - allowances.at, 0) / ${intervalMs})`;
    const spent = await limits
      .insertInto('allowances')
      .values({ payer, remaining: burst - 1, at: now })
      .onConflict((conflict) =>
        conflict
          .column('payer')
          .doUpdateSet({ remaining: sql`${left} - 1`, at: sql`greatest(${now}, allowances.at)` })
          .where(left, '>=', 1),
      )
      .returning('payer')
      .executeTakeFirst();
    if (spent) return 0;
    const row = await limits.selectFrom('allowances').select(left.as('left')).where('payer', '=', payer).execute();
    return Math.max((1 - (row[0]?.left ?? 1)) * intervalMs, 1);
  };
}
