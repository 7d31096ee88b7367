import { type Kysely, sql } from 'kysely';
import { lockNamed, tryLockNamed } from '../sql/locks.ts';
import { RUNS } from '../sql/schema.ts';
import type { Postgres, Transaction } from './connection.ts';
import type { Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

const lockOf = (limit: string): string => `limit ${limit}`;

/**
 * Enforces limits on concurrency across workers. It queues as many of a limit's waiting tasks as the limit has free
 * places, earliest round first. Tasks that still wait take no worker's slot, so a slow connection delays no other.
 * DBOS's `globalConcurrency` would need a polled queue for each connection, and backs off when workers collide.
 *
 * Places are counted under a lock. A commit never waits for that lock, which would serialize all the commits of a
 * connection. If the lock is taken, the commit leaves the limit to `later`, where one transaction serves many commits.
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

  /** Admits tasks inside the commit that changed these limits. Returns those that were locked, to pass to `later`. */
  async now(transaction: Transaction<Tables>, limits: string[]): Promise<string[]> {
    const locked: string[] = [];
    for (const limit of limits) {
      if (await tryLockNamed(transaction.tables, lockOf(limit))) await this.#admit(transaction, limit);
      else locked.push(limit);
    }
    return locked;
  }

  /** Admits the tasks of these limits in the background. Call it once the commit is stored. */
  later(limits: string[]): void {
    for (const limit of limits) this.#due.add(limit);
    if (this.#due.size > 0) this.#admitting ??= this.#admitDue();
  }

  /** Admits tasks that were left waiting by a process that died, or lost the database, just after its commit. */
  async catchUp(tables: Kysely<Tables>): Promise<void> {
    const waiting = tables.selectFrom('tasks').select('limit_name').distinct().where('is_queued', '=', false);
    this.later((await waiting.execute()).flatMap((task) => task.limit_name ?? []));
  }

  async close(): Promise<void> {
    await this.#admitting;
  }

  async #admitDue(): Promise<void> {
    // Iterating over a Set also visits the limits that are added during the loop.
    for (const limit of this.#due) {
      this.#due.delete(limit);
      await this.#postgres
        .transact(RUNS.name, async (transaction: Transaction<Tables>) => {
          await lockNamed(transaction.tables, lockOf(limit));
          await this.#admit(transaction, limit);
        })
        // If this fails, the next upkeep admits the tasks.
        .catch(() => undefined);
    }
    this.#admitting = undefined;
  }

  async #admit({ tables, client }: Transaction<Tables>, limit: string): Promise<void> {
    const ofLimit = tables.selectFrom('tasks').where('limit_name', '=', limit).where('turn', 'is not', null);
    const waiting = ofLimit.where('is_queued', '=', false).orderBy('turn').orderBy('priority').orderBy('position');
    const taken = ofLimit.where('is_queued', '=', true).select(({ fn }) => fn.countAll().as('count'));
    const free = sql<number>`greatest(${waiting.select('places').limit(1)} - ${taken}, 0)`;
    // Locked rows are skipped: another commit is ending those tasks, and will admit the next ones itself.
    const admitted = await tables
      .with(
        (table) => table('next').materialized(),
        () => waiting.select('position').limit(free).forUpdate().skipLocked(),
      )
      .updateTable('tasks')
      .set({ is_queued: true })
      // The positions are passed as an array. The planner cannot know `free`, and would otherwise scan the table.
      .where('position', '=', sql<number>`any(array(select position from next))`)
      .returning(['run_id', 'id', 'priority'])
      .execute();
    for (const { run_id: runId, id: taskId, priority } of admitted) {
      await this.#jobs.add(client, { type: 'perform', runId, taskId }, { queue: 'tasks', priority });
    }
  }
}
