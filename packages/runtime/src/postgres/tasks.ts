import { isFinal } from '@interlock/shared';
import type { Kysely } from 'kysely';
import type { Claim, Work } from '../store/queue.ts';
import type { Commit } from '../store/store.ts';
import type { Transaction } from './connection.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './schema.ts';

/** Under a backlog, runs that are under way finish before new ones begin. */
const PRIORITY = { begun: 1, new: 2 };
const WITHDRAWN = 'withdrawn';
/** A statement takes at most 65,535 parameters. */
const ROWS_AT_ONCE = 1000;

/**
 * Stores and queues what a commit leaves to the workers, inside that commit's transaction. A task that has a limit is only
 * stored. Gives the limits that it has added a task to or freed a place of, for their admission.
 */
export async function queueWork(
  transaction: Transaction<Tables>,
  jobs: Jobs,
  runId: string,
  { header, snapshot }: Commit,
  { tasks, replied, aborted, wakeAt }: Work,
): Promise<string[]> {
  const isOver = isFinal(snapshot.status);
  const freed = await removeTasks(transaction.tables, runId, isOver ? 'all' : [...replied, ...aborted]);
  await addTasks(transaction, jobs, runId, tasks, header ? PRIORITY.new : PRIORITY.begun);
  if (snapshot.ending && !isOver) await withdraw(transaction, jobs, runId);
  if (wakeAt !== undefined) {
    const placement = { queue: 'steps', delayMs: wakeAt - Date.now() } as const;
    await jobs.add(transaction.client, { type: 'wake', runId, at: wakeAt }, placement);
  }
  return [...new Set([...freed, ...tasks.flatMap(({ limit }) => limit?.name ?? [])])];
}

/** Gives their limits. */
async function removeTasks(tables: Kysely<Tables>, runId: string, ids: string[] | 'all'): Promise<string[]> {
  if (ids.length === 0) return [];
  let query = tables.deleteFrom('tasks').where('run_id', '=', runId);
  if (ids !== 'all') query = query.where((row) => row('id', '=', row.fn.any(row.val(ids))));
  return (await query.returning('limit_name').execute()).flatMap((task) => task.limit_name ?? []);
}

async function addTasks(
  { tables, client }: Transaction<Tables>,
  jobs: Jobs,
  runId: string,
  tasks: Work['tasks'],
  priority: number,
): Promise<void> {
  const rows = tasks.map(({ task, limit }) => ({
    run_id: runId,
    id: task.id,
    task: JSON.stringify(task),
    priority,
    limit_name: limit?.name,
    places: limit?.places,
    is_queued: !limit,
  }));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await tables
      .insertInto('tasks')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
  for (const { id: taskId, is_queued } of rows) {
    if (is_queued) await jobs.add(client, { type: 'perform', runId, taskId }, { queue: 'tasks', priority });
  }
}

/** No call starts once a run is ending. Each task that nobody has started is answered without waiting for its turn. */
async function withdraw({ tables, client }: Transaction<Tables>, jobs: Jobs, runId: string): Promise<void> {
  const unstarted = await tables
    .updateTable('tasks')
    .set({ claim: WITHDRAWN, is_queued: true })
    .where('run_id', '=', runId)
    .where('claim', 'is', null)
    .returning('id')
    .execute();
  for (const { id } of unstarted) await jobs.add(client, { type: 'perform', runId, taskId: id }, { queue: 'steps' });
}

/** Marks a task as started. Nothing where its run no longer waits for it. */
export async function claimTask(
  tables: Kysely<Tables>,
  runId: string,
  taskId: string,
  token: string,
): Promise<Claim | undefined> {
  const row = await tables
    .updateTable('tasks')
    .set(({ fn, val }) => ({ claim: fn.coalesce('claim', val(token)) }))
    .where('run_id', '=', runId)
    .where('id', '=', taskId)
    .returning(['task', 'claim'])
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    task: JSON.parse(row.task),
    state: row.claim === token ? 'ours' : row.claim === WITHDRAWN ? WITHDRAWN : 'taken',
  };
}

export async function awaitedTasks(tables: Kysely<Tables>, runId: string): Promise<string[]> {
  const tasks = await tables.selectFrom('tasks').select('id').where('run_id', '=', runId).execute();
  return tasks.map(({ id }) => id);
}
