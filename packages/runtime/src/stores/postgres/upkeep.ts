import { type Kysely, sql } from 'kysely';
import type { Admission } from './admission.ts';
import { countCrash } from './crashes.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

/** How long a finished job is kept, in case a worker still asks for it. The run's events are the lasting record. */
const KEPT_MS = 60_000;

/**
 * Requeues the jobs of dead workers, admits waiting tasks and deletes finished jobs. One worker runs it for all, on a
 * DBOS schedule, and running it twice does no harm.
 */
export async function runUpkeep(tables: Kysely<Tables>, jobs: Jobs, admission: Admission): Promise<void> {
  // Jobs are listed before workers. A worker writes its row before it takes a job, so a listed job whose owner has no
  // row belongs to a worker that is gone.
  const taken = await jobs.taken();
  // No worker could beat while the database was down, so silence counts from the database's start at the earliest.
  const isSilent = sql<boolean>`greatest(heard_at, pg_postmaster_start_time()) + patience < now()`;
  const dead = await tables.deleteFrom('workers').where(isSilent).returning(['id', 'alone_with']).execute();
  for (const { id, alone_with: suspect } of dead) {
    const runIds = suspect ? [suspect] : await jobs.runsOf(taken.filter(({ executorId }) => executorId === id));
    await countCrash(tables, runIds, suspect !== null);
  }
  const alive = new Set((await tables.selectFrom('workers').select('id').execute()).map(({ id }) => id));
  await jobs.requeue(taken.filter(({ executorId = '' }) => !alive.has(executorId)));
  await admission.catchUp(tables);
  await jobs.deleteFinished(Date.now() - KEPT_MS);
}
