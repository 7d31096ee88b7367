import { type Kysely, sql } from 'kysely';
import type { CrashLog } from '../crashes.ts';
import { tableCrashLog } from '../sql/crashes.ts';
import { RUNS } from '../sql/schema.ts';
import type { Admission } from './admission.ts';
import type { Postgres, Transaction } from './connection.ts';
import { queueReadyEvents } from './incoming.ts';
import { ISOLATE_FROM } from './isolation.ts';
import type { Jobs } from './jobs.ts';
import { sendSignal } from './signals.ts';
import { runTables, type Tables } from './tables.ts';
import { resumeTasks, suspendTasks } from './tasks.ts';

/**
 * The crash log of the PostgreSQL store. Setting a run aside also takes its tasks out of the queues and frees their
 * places.
 */
export function queuedCrashLog(postgres: Postgres, tables: Kysely<Tables>, jobs: Jobs, admission: Admission): CrashLog {
  /** `change` returns the limits whose tasks may now be admitted, or undefined if it changed nothing. */
  async function inTransaction(
    change: (transaction: Transaction<Tables>, log: CrashLog) => Promise<string[] | undefined>,
  ): Promise<boolean> {
    const limits = await postgres.transact(RUNS.name, (transaction: Transaction<Tables>) =>
      change(transaction, tableCrashLog(runTables(transaction.tables))),
    );
    admission.later(limits ?? []);
    return limits !== undefined;
  }

  return {
    ...tableCrashLog(runTables(tables)),
    setAside: (runId, setAside) =>
      inTransaction(async (transaction, log) => {
        if (!(await log.setAside(runId, setAside))) return undefined;
        await sendSignal(transaction.client, { type: 'moved', runId, hasAborts: false });
        return suspendTasks(transaction.tables, runId);
      }),
    reinstate: (runId) =>
      inTransaction(async (transaction, log) => {
        if (!(await log.reinstate(runId))) return undefined;
        await requeueStep(transaction, jobs, runId);
        await queueReadyEvents(transaction, jobs, runId);
        return resumeTasks(transaction, jobs, runId);
      }),
  };
}

/** Requeues the job for a run's deadline, or the recovery of a run that was moved from SQLite while it was running. */
async function requeueStep({ tables, client }: Transaction<Tables>, jobs: Jobs, runId: string): Promise<void> {
  const run = await tables.selectFrom('runs').select(['status', 'wake_at']).where('id', '=', runId).executeTakeFirst();
  const task = await tables.selectFrom('tasks').select('id').where('run_id', '=', runId).limit(1).executeTakeFirst();
  const at = run?.wake_at ?? null;
  if (at !== null) await jobs.addWake(client, runId, at);
  else if (run?.status === 'running' && !task) await jobs.add(client, { type: 'recover', runId }, { queue: 'steps' });
}

/**
 * Counts a worker's death against the runs that it was working on. Any of them may be to blame, so a shared death
 * raises their counts only to `ISOLATE_FROM`. Beyond that, a death counts only against the run that the worker had
 * isolated.
 */
export async function countCrash(tables: Kysely<Tables>, runIds: string[], wasIsolated: boolean): Promise<void> {
  if (runIds.length === 0) return;
  await tables
    .insertInto('crashes')
    .values([...new Set(runIds)].map((runId) => ({ run_id: runId, count: 1 })))
    .onConflict((conflict) => {
      const update = conflict.column('run_id').doUpdateSet({ count: sql`crashes.count + 1` });
      return wasIsolated ? update : update.where('crashes.count', '<', ISOLATE_FROM);
    })
    .execute();
}
