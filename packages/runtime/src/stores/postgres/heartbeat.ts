import { type Kysely, sql } from 'kysely';
import { DBOS_NAMES, type Jobs } from './jobs.ts';
import type { Tables } from './tables.ts';

const BEATS_PER_SILENCE = 5;

/** Gives a function that starts `work`, unless that is still under way. */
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

/** A worker's row, which says until when it counts as alive. DBOS itself does not notice a worker that has died. */
export class Heartbeat {
  readonly #tables: Kysely<Tables>;
  readonly #jobs: Jobs;
  readonly #id: string;
  readonly #takeOverMs: number;
  /** The workflows that this worker is executing. */
  readonly #atWork: ReadonlySet<string>;
  #idleBefore = new Set<string>();
  #isHeard = true;
  #timer?: NodeJS.Timeout;

  constructor(tables: Kysely<Tables>, jobs: Jobs, id: string, takeOverMs: number, atWork: ReadonlySet<string>) {
    this.#tables = tables;
    this.#jobs = jobs;
    this.#id = id;
    this.#takeOverMs = takeOverMs;
    this.#atWork = atWork;
  }

  /** Of the beats that fail in a row, the first is reported. */
  async start(report: (error: Error) => void): Promise<void> {
    await this.#beat();
    const beat = oneAtATime(() =>
      this.#beat().catch((error: Error) => {
        if (this.#isHeard) report(error);
        this.#isHeard = false;
      }),
    );
    // Apart from the beat: DBOS retries a query with pauses of a minute and more, which would count as silence.
    const giveBackLost = oneAtATime(() => this.#giveBackLost().catch(() => undefined));
    this.#timer = setInterval(() => {
      beat();
      giveBackLost();
    }, this.#takeOverMs / BEATS_PER_SILENCE);
  }

  /** Without its row, what the worker has left undone is taken over at the next upkeep. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#tables
      .deleteFrom('workers')
      .where('id', '=', this.#id)
      .execute()
      .catch(() => undefined);
  }

  async announceAlone(runId: string | null): Promise<void> {
    await this.#tables.updateTable('workers').set({ alone_with: runId }).where('id', '=', this.#id).execute();
  }

  /** By the database's clock, so that those of the workers need not agree. */
  async #beat(): Promise<void> {
    const patience = sql<string>`${this.#takeOverMs} * interval '1 millisecond'`;
    await this.#tables
      .insertInto('workers')
      .values({ id: this.#id, patience, heard_at: sql`now()` })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ heard_at: sql`now()` }))
      .execute();
    this.#isHeard = true;
  }

  /** Where the answer to a dequeue was lost with its connection, the job is this worker's, and it never heard of it. */
  async #giveBackLost(): Promise<void> {
    const taken = await this.#jobs.taken(this.#id);
    const idle = taken.filter((job) => job.workflowName === DBOS_NAMES.workflow && !this.#atWork.has(job.workflowID));
    // One that is only just beginning or ending is idle at one beat, and not at two.
    await this.#jobs.giveBack(idle.filter(({ workflowID }) => this.#idleBefore.has(workflowID)));
    this.#idleBefore = new Set(idle.map(({ workflowID }) => workflowID));
  }
}
