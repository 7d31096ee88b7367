import { type Kysely, sql } from 'kysely';
import type { Admission } from './admission.ts';
import { countCrash } from './crashes.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

/** A finished job says nothing that its run's events do not. It stays only while a worker may still ask for it. */
const KEPT_MS = 60_000;

/** What one worker does for all of them, on a DBOS schedule. Doing it twice does no harm. */
export async function tidyUp(tables: Kysely<Tables>, jobs: Jobs, admission: Admission): Promise<void> {
  // Listed first: a worker writes its row before it takes a job, so the owner of each of these has had one.
  const taken = await jobs.taken();
  // While the database was down, nobody could be heard.
  const isSilent = sql<boolean>`greatest(heard_at, pg_postmaster_start_time()) + patience < now()`;
  const dead = await tables.deleteFrom('workers').where(isSilent).returning(['id', 'alone_with']).execute();
  for (const { id, alone_with: suspect } of dead) {
    const runIds = suspect ? [suspect] : await jobs.runsOf(taken.filter(({ executorId }) => executorId === id));
    await countCrash(tables, runIds, suspect !== null);
  }
  const alive = new Set((await tables.selectFrom('workers').select('id').execute()).map(({ id }) => id));
  await jobs.giveBack(taken.filter(({ executorId = '' }) => !alive.has(executorId)));
  await admission.catchUp(tables);
  await jobs.deleteFinished(Date.now() - KEPT_MS);
}
