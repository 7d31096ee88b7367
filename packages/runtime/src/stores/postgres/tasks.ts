import { isFinal } from '@interlock/shared';
import { type Kysely, sql } from 'kysely';
import type { Claim, Work } from '../queue.ts';
import type { Commit } from '../store.ts';
import type { Transaction } from './connection.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

/** Under a backlog, runs that are under way go before new ones, and both go before the bulk of a large batch. */
const PRIORITY = { begun: 1, new: 2, bulk: 3 };
/** When one commit hands more than this many tasks straight to the workers, the rest get the priority `bulk`. */
const BULK_FROM = 32;
const WITHDRAWN = 'withdrawn';
/** A statement takes at most 65,535 parameters. */
const BATCH_ROWS = 1000;

const limitsOf = (tasks: Pick<Tables['tasks'], 'limit_name'>[]): string[] => [
  ...new Set(tasks.flatMap((task) => task.limit_name ?? [])),
];

/**
 * Stores and queues a commit's work, inside the commit's transaction. A task that has a limit is stored but not queued.
 * Returns the limits that gained a task or a free place, which the caller must pass to `Admission`.
 */
export async function queueWork(
  transaction: Transaction<Tables>,
  jobs: Jobs,
  runId: string,
  { header, snapshot }: Commit,
  { tasks, replied, aborted, withdrawn, wakeAt }: Work,
): Promise<string[]> {
  const isOver = isFinal(snapshot.status);
  const freed = await removeTasks(transaction.tables, runId, isOver ? 'all' : [...replied, ...aborted]);
  await addTasks(transaction, jobs, runId, tasks, header ? PRIORITY.new : PRIORITY.begun);
  const givenUp = await withdraw(transaction, jobs, runId, withdrawn);
  if (wakeAt !== undefined) await jobs.addWake(transaction.client, runId, wakeAt);
  return [...new Set([...freed, ...givenUp, ...tasks.flatMap(({ limit }) => limit?.name ?? [])])];
}

/** Deletes tasks and returns the names of their limits. */
async function removeTasks(tables: Kysely<Tables>, runId: string, ids: string[] | 'all'): Promise<string[]> {
  if (ids.length === 0) return [];
  let query = tables.deleteFrom('tasks').where('run_id', '=', runId);
  if (ids !== 'all') query = query.where((row) => row('id', '=', row.fn.any(row.val(ids))));
  return limitsOf(await query.returning('limit_name').execute());
}

/**
 * Returns the round in which a limit will admit a run's next task. A run has at most one task in each round, and starts
 * in the round after the current one. So a round never grows while it is being admitted, and a run with thousands of
 * tasks delays another run by only one or two.
 */
async function nextRound(tables: Kysely<Tables>, runId: string, limit: string): Promise<number> {
  const waiting = tables.selectFrom('tasks').where('limit_name', '=', limit).where('is_queued', '=', false);
  const served = waiting.select(({ fn }) => fn.min('turn').as('turn'));
  const ownLast = waiting.where('run_id', '=', runId).select(({ fn }) => fn.max('turn').as('turn'));
  const next = sql<number>`greatest(${served}, ${ownLast}, 0) + 1`;
  return (await tables.selectNoFrom(next.as('turn')).executeTakeFirstOrThrow()).turn;
}

async function addTasks(
  { tables, client }: Transaction<Tables>,
  jobs: Jobs,
  runId: string,
  tasks: Work['tasks'],
  priority: number,
): Promise<void> {
  const rounds = new Map<string, number>();
  const rows = [];
  for (const [index, { task, limit }] of tasks.entries()) {
    const round = limit ? (rounds.get(limit.name) ?? (await nextRound(tables, runId, limit.name))) : 0;
    if (limit) rounds.set(limit.name, round + 1);
    rows.push({
      run_id: runId,
      id: task.id,
      task: JSON.stringify(task),
      priority: limit || index < BULK_FROM ? priority : PRIORITY.bulk,
      limit_name: limit?.name,
      places: limit?.places,
      turn: round,
      is_queued: !limit,
    });
  }
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    await tables
      .insertInto('tasks')
      .values(rows.slice(start, start + BATCH_ROWS))
      .execute();
  }
  for (const row of rows.filter(({ is_queued }) => is_queued)) {
    await jobs.add(client, { type: 'perform', runId, taskId: row.id }, { queue: 'tasks', priority: row.priority });
  }
}

/**
 * Withdraws those of the tasks that no worker has started: each gives up its place, and gets a job that answers it at
 * once. Returns the names of their limits.
 */
async function withdraw(
  { tables, client }: Transaction<Tables>,
  jobs: Jobs,
  runId: string,
  ids: string[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  const unstarted = await tables
    .updateTable('tasks')
    .set({ claim: WITHDRAWN, is_queued: true, turn: null })
    .where('run_id', '=', runId)
    .where((row) => row('id', '=', row.fn.any(row.val(ids))))
    .where('claim', 'is', null)
    .returning(['id', 'limit_name'])
    .execute();
  for (const { id } of unstarted) await jobs.add(client, { type: 'perform', runId, taskId: id }, { queue: 'steps' });
  return limitsOf(unstarted);
}

/** Takes the tasks of a run that is set aside out of the queues. Returns the limits that may now have free places. */
export async function suspendTasks(tables: Kysely<Tables>, runId: string): Promise<string[]> {
  const update = tables.updateTable('tasks').set({ is_queued: false, turn: null }).where('run_id', '=', runId);
  return limitsOf(await update.returning('limit_name').execute());
}

/** Undoes `suspendTasks`, and returns the limits that have tasks to admit. */
export async function resumeTasks(transaction: Transaction<Tables>, jobs: Jobs, runId: string): Promise<string[]> {
  const { tables, client } = transaction;
  const suspended = tables
    .updateTable('tasks')
    .where('run_id', '=', runId)
    .where('is_queued', '=', false)
    .where('turn', 'is', null);
  const unlimited = await suspended.where('limit_name', 'is', null).set({ is_queued: true }).returning('id').execute();
  for (const { id } of unlimited) await jobs.add(client, { type: 'perform', runId, taskId: id }, { queue: 'tasks' });

  const ofRun = tables.selectFrom('tasks').where('run_id', '=', runId);
  const limits = limitsOf(await ofRun.select('limit_name').distinct().execute());
  const firstPosition = ofRun.select(({ fn }) => fn.min('position').as('position'));
  for (const limit of limits) {
    const turn = sql<number>`${await nextRound(tables, runId, limit)} + position - ${firstPosition}`;
    await suspended.where('limit_name', '=', limit).set({ turn }).execute();
  }
  return limits;
}

/** Marks a task as started. Returns undefined if its run no longer waits for it. */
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
    .returning('claim')
    .executeTakeFirst();
  if (!row) return undefined;
  return row.claim === token ? 'ours' : row.claim === WITHDRAWN ? WITHDRAWN : 'taken';
}

export async function pendingTasks(tables: Kysely<Tables>, runId: string): Promise<string[]> {
  const tasks = await tables.selectFrom('tasks').select('id').where('run_id', '=', runId).execute();
  return tasks.map(({ id }) => id);
}
