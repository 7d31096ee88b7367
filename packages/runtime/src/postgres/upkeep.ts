import { DBOS, type WorkflowStatus } from '@dbos-inc/dbos-sdk';
import { type Kysely, sql } from 'kysely';
import type { Tables } from './schema.ts';

const IDS_ONLY = { loadInput: false, loadOutput: false };
const DELETED_AT_ONCE = 2000;
/** A finished workflow says nothing that the run's events do not. It stays only while a worker may still ask for it. */
const KEPT_MS = 60_000;

/** Puts workflows back on their own queues. Given no queue, DBOS would use one that has no limit for a worker. */
export async function requeue(workflows: WorkflowStatus[]): Promise<void> {
  for (const queueName of new Set(workflows.map((workflow) => workflow.queueName))) {
    const ids = workflows.filter((workflow) => workflow.queueName === queueName).map(({ workflowID }) => workflowID);
    await DBOS.resumeWorkflows(ids, { queueName });
  }
}

/** What one worker does for all of them, on a DBOS schedule. Doing it twice does no harm. */
export function tidyUp(tables: Kysely<Tables>): Promise<void> {
  // Outside a step, DBOS would record the result of each of its own calls.
  return DBOS.runStep(
    async () => {
      await takeOver(tables);
      await deleteFinished();
    },
    { name: 'tidy up' },
  );
}

async function takeOver(tables: Kysely<Tables>): Promise<void> {
  // Listed first: a worker writes its row before it takes a job, so the owner of each of these has had one.
  const pending = await DBOS.listWorkflows({ ...IDS_ONLY, status: ['PENDING', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'] });
  // While the database was down, nobody could be heard.
  const isSilent = sql<boolean>`greatest(heard_at, pg_postmaster_start_time()) + patience < now()`;
  await tables.deleteFrom('workers').where(isSilent).execute();
  const alive = new Set((await tables.selectFrom('workers').select('id').execute()).map(({ id }) => id));
  await requeue(pending.filter(({ executorId = '' }) => !alive.has(executorId)));
}

async function deleteFinished(): Promise<void> {
  const completedBefore = new Date(Date.now() - KEPT_MS).toISOString();
  for (;;) {
    const finished = await DBOS.listWorkflows({ ...IDS_ONLY, completedBefore, limit: DELETED_AT_ONCE });
    if (finished.length > 0) await DBOS.deleteWorkflows(finished.map(({ workflowID }) => workflowID));
    if (finished.length < DELETED_AT_ONCE) return;
  }
}
