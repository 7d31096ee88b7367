import { type Kysely, sql } from 'kysely';
import { lockNamed, tryLockNamed } from '../sql/locks.ts';
import { RUNS } from '../sql/schema.ts';
import type { Postgres, Transaction } from './connection.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

const lockOf = (limit: string): string => `limit ${limit}`;

/**
 * Queues as many of a limit's waiting tasks as it has free places, in the order of their `turn`. The others hold no worker's slot, so a slow connection
 * delays no other. DBOS's `globalConcurrency` would need a polled queue for each connection, and backs off when workers collide.
 *
 * Places are counted under a lock. A commit never waits for that, or all the commits of a connection would stand in one line:
 * it leaves the limit for `later`, where one transaction does for many commits.
 */
export class Admission {
  readonly #postgres: Postgres;
  readonly #jobs: Jobs;
  readonly #due = new Set<string>();
  #admitting?: Promise<void>;

  constructor(postgres: Postgres, jobs: Jobs) {
    this.#postgres = postgres;
    this.#jobs = jobs;
  }

  /** Inside a commit that adds or ends tasks of these limits. Gives those that were locked, for `later`. */
  async now(transaction: Transaction<Tables>, limits: string[]): Promise<string[]> {
    const locked: string[] = [];
    for (const limit of limits) {
      if (await tryLockNamed(transaction.tables, lockOf(limit))) await this.#admit(transaction, limit);
      else locked.push(limit);
    }
    return locked;
  }

  /** After that commit. */
  later(limits: string[]): void {
    for (const limit of limits) this.#due.add(limit);
    if (this.#due.size > 0) this.#admitting ??= this.#admitDue();
  }

  /** For the tasks of a process that died, or lost the database, between its commit and their admission. */
  async catchUp(tables: Kysely<Tables>): Promise<void> {
    const waiting = tables.selectFrom('tasks').select('limit_name').distinct().where('is_queued', '=', false);
    this.later((await waiting.execute()).flatMap((task) => task.limit_name ?? []));
  }

  async close(): Promise<void> {
    await this.#admitting;
  }

  async #admitDue(): Promise<void> {
    // This loop also meets what is added meanwhile.
    for (const limit of this.#due) {
      this.#due.delete(limit);
      await this.#postgres
        .transact(RUNS.name, async (transaction: Transaction<Tables>) => {
          await lockNamed(transaction.tables, lockOf(limit));
          await this.#admit(transaction, limit);
        })
        // The next upkeep catches up.
        .catch(() => undefined);
    }
    this.#admitting = undefined;
  }

  async #admit({ tables, client }: Transaction<Tables>, limit: string): Promise<void> {
    const ofLimit = tables.selectFrom('tasks').where('limit_name', '=', limit).where('turn', 'is not', null);
    const waiting = ofLimit.where('is_queued', '=', false).orderBy('turn').orderBy('priority').orderBy('position');
    const taken = ofLimit.where('is_queued', '=', true).select(({ fn }) => fn.countAll().as('count'));
    const free = sql<number>`greatest(${waiting.select('places').limit(1)} - ${taken}, 0)`;
    // A row that is locked is being ended by another commit, which then admits the next itself.
    const admitted = await tables
      .with(
        (table) => table('next').materialized(),
        () => waiting.select('position').limit(free).forUpdate().skipLocked(),
      )
      .updateTable('tasks')
      .set({ is_queued: true })
      // As an array, so that the planner, which cannot know `free`, does not read the whole table.
      .where('position', '=', sql<number>`any(array(select position from next))`)
      .returning(['run_id', 'id', 'priority'])
      .execute();
    for (const { run_id: runId, id: taskId, priority } of admitted) {
      await this.#jobs.add(client, { type: 'perform', runId, taskId }, { queue: 'tasks', priority });
    }
  }
}
