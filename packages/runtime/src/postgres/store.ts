import type { Kysely } from 'kysely';
import { keptHmacKey, SqlStore } from '../sql/store.ts';
import type { Tables as RunTables } from '../sql/tables.ts';
import { prepareWrite } from '../sql/write.ts';
import type { Outline, WorkQueue } from '../store/queue.ts';
import type { Commit, Store } from '../store/store.ts';
import { Admission } from './admission.ts';
import { Postgres, type Transaction } from './connection.ts';
import { Jobs } from './jobs.ts';
import { MIGRATIONS, RUNS, type Tables } from './schema.ts';
import { Signals, sendSignal } from './signals.ts';
import { awaitedTasks, claimTask, queueWork } from './tasks.ts';
import { tidyUp } from './upkeep.ts';
import { startWorker } from './worker.ts';

/** Kysely's type does not let more tables pass for fewer. */
const runTables = (tables: Kysely<Tables>): Kysely<RunTables> => tables as unknown as Kysely<RunTables>;

class PostgresStore extends SqlStore {
  readonly queue: WorkQueue;
  readonly #postgres: Postgres;
  readonly #jobs: Jobs;
  readonly #signals: Signals;
  readonly #admission: Admission;
  #closing?: Promise<void>;

  constructor(postgres: Postgres, tables: Kysely<Tables>, hmacKey: string, jobs: Jobs, signals: Signals) {
    super(runTables(tables), hmacKey);
    this.#postgres = postgres;
    this.#jobs = jobs;
    this.#signals = signals;
    this.#admission = new Admission(postgres, jobs);
    const upkeep = (): Promise<void> => tidyUp(tables, jobs, this.#admission);
    this.queue = {
      work: (handle, options, report) =>
        startWorker({ url: postgres.url, tables, jobs, upkeep }, handle, options, report),
      outline: (runId) => outlineOf(tables, runId),
      claim: (runId, taskId, token) => claimTask(tables, runId, taskId, token),
      awaited: (runId) => awaitedTasks(tables, runId),
      listen: (listener) => signals.listen(listener),
      showText: (runId, text) => signals.showText(runId, text),
    };
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    if (this.#closing) throw new Error('The store is closed.');
    const { work } = commit;
    const { guard, rest } = prepareWrite(this.database, runId, expectedVersion, commit);
    let unadmitted: string[] = [];
    const isStored = await this.#postgres.transact(RUNS, async (transaction: Transaction<Tables>) => {
      if (!(await transaction.tables.executeQuery(guard)).numAffectedRows) return false;
      for (const query of rest) await transaction.tables.executeQuery(query);
      await sendSignal(transaction.client, { type: 'moved', runId, hasAborts: Boolean(work?.aborted.length) });
      const limits = work ? await queueWork(transaction, this.#jobs, runId, commit, work) : [];
      unadmitted = await this.#admission.now(transaction, limits);
      return true;
    });
    this.#admission.later(unadmitted);
    return isStored;
  }

  close(): Promise<void> {
    this.#closing ??= this.#admission.close().then(async () => {
      await Promise.all([this.#signals.close(), this.#jobs.close(), this.#postgres.close()]);
    });
    return this.#closing;
  }
}

async function outlineOf(tables: Kysely<Tables>, runId: string): Promise<Outline | undefined> {
  const row = await tables
    .selectFrom('runs')
    .innerJoin('secrets', 'secrets.run_id', 'runs.id')
    .select(['header', 'secrets.secrets', 'wake_at'])
    .where('id', '=', runId)
    .executeTakeFirst();
  return row && { header: JSON.parse(row.header), secrets: JSON.parse(row.secrets), wakeAt: row.wake_at };
}

export async function openStore(url: string): Promise<Store> {
  const postgres = new Postgres(url);
  const signals = new Signals(url);
  try {
    const tables = await postgres.open<Tables>(RUNS, MIGRATIONS);
    const hmacKey = await keptHmacKey(runTables(tables));
    await signals.open();
    return new PostgresStore(postgres, tables, hmacKey, await Jobs.open(postgres), signals);
  } catch (cause) {
    await Promise.allSettled([signals.close(), postgres.close()]);
    throw cause;
  }
}
