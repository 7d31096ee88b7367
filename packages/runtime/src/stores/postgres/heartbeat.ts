import { type Kysely, sql } from 'kysely';
import { DBOS_NAMES, type Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

const BEATS_PER_TIMEOUT = 5;

/** Returns a function that starts `work`, unless the previous call is still running. */
function oneAtATime(work: () => Promise<void>): () => void {
  let isUnderWay = false;
  return () => {
    if (isUnderWay) return;
    isUnderWay = true;
    void work().finally(() => {
      isUnderWay = false;
    });
  };
}

/** Keeps a worker's row in `workers` fresh, which shows that it is alive. DBOS does not notice a dead worker. */
export class Heartbeat {
  readonly #tables: Kysely<Tables>;
  readonly #jobs: Jobs;
  readonly #id: string;
  readonly #takeOverMs: number;
  /** The workflows that this worker is executing. */
  readonly #active: ReadonlySet<string>;
  #idleBefore = new Set<string>();
  #lastBeatSucceeded = true;
  #timer?: NodeJS.Timeout;

  constructor(tables: Kysely<Tables>, jobs: Jobs, id: string, takeOverMs: number, active: ReadonlySet<string>) {
    this.#tables = tables;
    this.#jobs = jobs;
    this.#id = id;
    this.#takeOverMs = takeOverMs;
    this.#active = active;
  }

  /** Starts beating. When several beats fail in a row, only the first is reported. */
  async start(report: (error: Error) => void): Promise<void> {
    await this.#beat();
    const beat = oneAtATime(() =>
      this.#beat().catch((error: Error) => {
        if (this.#lastBeatSucceeded) report(error);
        this.#lastBeatSucceeded = false;
      }),
    );
    // This is not part of the beat, because DBOS retries a failed query with pauses of a minute or more, during which
    // the worker would count as dead.
    const requeueLost = oneAtATime(() => this.#requeueLost().catch(() => undefined));
    this.#timer = setInterval(() => {
      beat();
      requeueLost();
    }, this.#takeOverMs / BEATS_PER_TIMEOUT);
  }

  /** Deletes the worker's row, so that the next upkeep hands its unfinished jobs to other workers. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#tables
      .deleteFrom('workers')
      .where('id', '=', this.#id)
      .execute()
      .catch(() => undefined);
  }

  async recordIsolated(runId: string | null): Promise<void> {
    await this.#tables.updateTable('workers').set({ alone_with: runId }).where('id', '=', this.#id).execute();
  }

  /** Uses the database's clock, so that the workers' clocks need not agree. */
  async #beat(): Promise<void> {
    const patience = sql<string>`${this.#takeOverMs} * interval '1 millisecond'`;
    await this.#tables
      .insertInto('workers')
      .values({ id: this.#id, patience, heard_at: sql`now()` })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ heard_at: sql`now()` }))
      .execute();
    this.#lastBeatSucceeded = true;
  }

  /**
   * Requeues the jobs that are assigned to this worker but that it is not running. That happens when the reply to a
   * dequeue is lost with its connection.
   */
  async #requeueLost(): Promise<void> {
    const taken = await this.#jobs.taken(this.#id);
    const idle = taken.filter((job) => job.workflowName === DBOS_NAMES.workflow && !this.#active.has(job.workflowID));
    // A job that is just starting or ending also looks idle, so a job counts as lost only at its second idle beat.
    await this.#jobs.requeue(idle.filter(({ workflowID }) => this.#idleBefore.has(workflowID)));
    this.#idleBefore = new Set(idle.map(({ workflowID }) => workflowID));
  }
}
