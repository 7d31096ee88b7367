import type { Kysely } from 'kysely';
import { type IncomingChanges, type IncomingEvents, topicOf } from '../incoming.ts';
import { insertEvent, readyWaits, tableIncomingEvents } from '../sql/incoming.ts';
import { lockNamed } from '../sql/locks.ts';
import { RUNS } from '../sql/schema.ts';
import type { Postgres, Transaction } from './connection.ts';
import type { Jobs } from './jobs.ts';
import { runTables, type Tables } from './tables.ts';

/**
 * A sender holds this lock alone, and a commit that begins or gives up a wait shares it. So either the commit sees the
 * event or the sender sees the wait, and events become visible in the order of their positions.
 */
const LOCK = 'incoming events';
/** The sender hands an event over itself. Its job is for when the sender dies, or does not have the run's graph. */
const JOB_DELAY_MS = 500;

/** Takes the locks under which a commit's `incomingObstacles` stay true until its transaction ends. */
export async function lockIncoming(tables: Kysely<Tables>, { taken, absent }: IncomingChanges): Promise<void> {
  if (absent.length > 0) await lockNamed(tables, LOCK, 'shared');
  if (taken.length === 0) return;
  const events = tables.selectFrom('incoming_events').select('position').where('position', 'in', taken);
  await events.orderBy('position').forUpdate().execute();
}

/** Queues a job for each topic whose events a run can take: of one run, or by default of all. */
export async function queueReadyEvents(
  { tables, client }: Transaction<Tables>,
  jobs: Jobs,
  runId?: string,
): Promise<void> {
  const waits = readyWaits(runTables(tables));
  for (const { run_id, topic } of await (runId ? waits.where('run_id', '=', runId) : waits).execute())
    await jobs.add(client, { type: 'event', runId: run_id, topic }, { queue: 'steps' });
}

export function queuedIncomingEvents(postgres: Postgres, all: Kysely<Tables>, jobs: Jobs): IncomingEvents {
  return {
    ...tableIncomingEvents(runTables(all)),
    add: (event) =>
      postgres.transact(RUNS.name, async ({ tables, client }: Transaction<Tables>) => {
        await lockNamed(tables, LOCK);
        if (!(await insertEvent(runTables(tables), event))) return false;
        const topic = topicOf(event.mode, event.name, event.key);
        const wait = await tables
          .selectFrom('receives')
          .select('run_id')
          .where('topic', '=', topic)
          .limit(1)
          .executeTakeFirst();
        if (wait)
          await jobs.add(
            client,
            { type: 'event', runId: wait.run_id, topic },
            { queue: 'steps', delayMs: JOB_DELAY_MS },
          );
        return true;
      }),
  };
}
