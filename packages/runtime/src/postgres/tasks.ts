import { isFinal } from '@interlock/shared';
import type { Kysely } from 'kysely';
import type { Claim, Work } from '../store/queue.ts';
import type { Commit } from '../store/store.ts';
import { lockNamed, type Transaction } from './connection.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './schema.ts';

/** Under a backlog, runs that are under way finish before new ones begin. */
const PRIORITY = { begun: 1, new: 2 };
const WITHDRAWN = 'withdrawn';
/** A statement takes at most 65,535 parameters. */
const ROWS_AT_ONCE = 1000;

/** Stores and queues what a commit leaves to the workers, inside that commit's transaction. */
export async function queueWork(
  transaction: Transaction<Tables>,
  jobs: Jobs,
  runId: string,
  { header, snapshot }: Commit,
  { tasks, replied, aborted, wakeAt }: Work,
): Promise<void> {
  const { tables, client } = transaction;
  const limits = tasks.map(({ limit }) => limit?.name ?? null);
  const over = [...replied, ...aborted];
  if (isFinal(snapshot.status) || over.length > 0) {
    const ended = await tables
      .deleteFrom('tasks')
      .where('run_id', '=', runId)
      .$if(!isFinal(snapshot.status), (query) => query.where((row) => row('id', '=', row.fn.any(row.val(over)))))
      .returning('limit_name')
      .execute();
    limits.push(...ended.map((task) => task.limit_name));
  }

  const priority = header ? PRIORITY.new : PRIORITY.begun;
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

  if (snapshot.ending && !isFinal(snapshot.status)) await withdraw(transaction, jobs, runId);
  if (wakeAt !== undefined) {
    await jobs.add(client, { type: 'wake', runId, at: wakeAt }, { queue: 'steps', delayMs: wakeAt - Date.now() });
  }
  // In one order, so that two commits cannot each wait for the other's lock.
  for (const name of [...new Set(limits)].sort()) if (name !== null) await admit(transaction, jobs, name);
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

/**
 * Queues as many of a limit's waiting tasks as it has free places. The others hold no worker's slot, so a slow connection
 * delays no other. DBOS's `globalConcurrency` would need a polled queue for each connection, and backs off when workers collide.
 */
async function admit({ tables, client }: Transaction<Tables>, jobs: Jobs, name: string): Promise<void> {
  await lockNamed(tables, `limit ${name}`);
  const ofLimit = tables.selectFrom('tasks').where('limit_name', '=', name);
  const waiting = ofLimit.where('is_queued', '=', false).orderBy('priority').orderBy('position');
  const queued = ofLimit.where('is_queued', '=', true).select(({ fn }) => fn.countAll<number>().as('count'));
  const first = await waiting
    .select(['places', queued.as('taken')])
    .limit(1)
    .executeTakeFirst();
  const free = (first?.places ?? 0) - (first?.taken ?? 0);
  if (free <= 0) return;
  // A row that is locked is being ended by another commit, which then admits the next itself.
  const admitted = await tables
    .with(
      (table) => table('next').materialized(),
      () => waiting.select('position').limit(free).forUpdate().skipLocked(),
    )
    .updateTable('tasks')
    .set({ is_queued: true })
    .where('position', 'in', (query) => query.selectFrom('next').select('position'))
    .returning(['run_id', 'id', 'priority'])
    .execute();
  for (const { run_id: runId, id: taskId, priority } of admitted) {
    await jobs.add(client, { type: 'perform', runId, taskId }, { queue: 'tasks', priority });
  }
}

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
