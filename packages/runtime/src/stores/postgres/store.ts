import type { Kysely } from 'kysely';
import type { JobState, WorkQueue } from '../queue.ts';
import { guardedByQuotas, runStatements } from '../sql/quotas.ts';
import { RUNS } from '../sql/schema.ts';
import { loadHmacKey, SqlStore } from '../sql/store.ts';
import { prepareWrite } from '../sql/write.ts';
import type { Commit, Store } from '../store.ts';
import { Admission } from './admission.ts';
import { Postgres, type Transaction } from './connection.ts';
import { queuedCrashLog } from './crashes.ts';
import { lockIncoming, queuedIncomingEvents, queueReadyEvents } from './incoming.ts';
import { Jobs } from './jobs.ts';
import { Signals, sendSignal } from './signals.ts';
import { runTables, type Tables } from './tables.ts';
import { claimTask, pendingTasks, queueWork } from './tasks.ts';
import { runUpkeep } from './upkeep.ts';
import { startWorker } from './worker.ts';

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
    this.crashes = queuedCrashLog(postgres, tables, jobs, this.#admission);
    this.incoming = queuedIncomingEvents(postgres, tables, jobs);
    const upkeep = (): Promise<void> => runUpkeep(tables, jobs, this.#admission);
    const tickListeners = new Set<() => Promise<void>>();
    const tick = async (): Promise<void> => {
      for (const listener of tickListeners) await listener();
    };
    this.queue = {
      work: (handle, options, report) =>
        startWorker({ url: postgres.url, tables, jobs, upkeep, tick }, handle, options, report),
      jobState: (runId, taskId) => loadJobState(tables, runId, taskId),
      claim: (runId, taskId, token) => claimTask(tables, runId, taskId, token),
      pendingTasks: (runId) => pendingTasks(tables, runId),
      listen: (listener) => signals.listen(listener),
      onTick(listener) {
        tickListeners.add(listener);
        return () => void tickListeners.delete(listener);
      },
      publishText: (runId, text) => signals.publishText(runId, text),
    };
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    if (this.#closing) throw new Error('The store is closed.');
    const { work } = commit;
    const { obstacles = [], guard, quotas, rest } = prepareWrite(this.database, runId, expectedVersion, commit);
    let unadmitted: string[] = [];
    const isStored = await this.#postgres.transact(RUNS.name, async (transaction: Transaction<Tables>) => {
      if (commit.incoming) await lockIncoming(transaction.tables, commit.incoming);
      for (const query of obstacles) if ((await transaction.tables.executeQuery(query)).rows.length > 0) return false;
      if (!(await runStatements(runTables(transaction.tables), guardedByQuotas(this.database, guard, quotas))))
        return false;
      for (const query of rest) await transaction.tables.executeQuery(query);
      // A run that moves to another version may now take events that it had skipped.
      if (commit.incoming && commit.header && expectedVersion > 0)
        await queueReadyEvents(transaction, this.#jobs, runId);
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

async function loadJobState(tables: Kysely<Tables>, runId: string, taskId = ''): Promise<JobState | undefined> {
  const row = await tables
    .selectFrom('runs')
    .innerJoin('secrets', 'secrets.run_id', 'runs.id')
    .leftJoin('crashes', 'crashes.run_id', 'runs.id')
    .leftJoin('tasks', (join) =>
      join.onRef('tasks.run_id', '=', 'runs.id').on('tasks.id', '=', taskId).on('is_queued', '=', true),
    )
    .select(['header', 'secrets.secrets', 'wake_at', 'task', 'claim', 'count', 'set_aside'])
    .where('runs.id', '=', runId)
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    header: JSON.parse(row.header),
    secrets: JSON.parse(row.secrets),
    wakeAt: row.wake_at,
    task: row.task === null ? undefined : JSON.parse(row.task),
    isClaimed: row.claim !== null,
    crashes: row.count ?? 0,
    isSetAside: row.set_aside !== null,
  };
}

export async function openStore(url: string): Promise<Store> {
  const postgres = new Postgres(url);
  const signals = new Signals(url);
  try {
    const tables = await postgres.open<Tables>(RUNS);
    const hmacKey = await loadHmacKey(runTables(tables));
    await signals.open();
    return new PostgresStore(postgres, tables, hmacKey, await Jobs.open(postgres), signals);
  } catch (cause) {
    await Promise.allSettled([signals.close(), postgres.close()]);
    throw cause;
  }
}
