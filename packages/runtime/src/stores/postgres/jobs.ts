import { DBOSClient, type DLogger, type WorkflowStatus, type WorkflowStatusString } from '@dbos-inc/dbos-sdk';
import { ensureSystemDatabase } from '@dbos-inc/dbos-sdk/internal/system_database';
import { GlobalLogger } from '@dbos-inc/dbos-sdk/internal/telemetry/logs';
import type { ClientBase, Pool } from 'pg';
import { messageOf } from '../../errors.ts';
import type { Job } from '../queue.ts';
import { createPool, type Postgres } from './connection.ts';

/** The names that every process uses with DBOS. Queued jobs carry them, so they must never change. */
export const DBOS_NAMES = {
  application: 'interlock',
  /** The version is fixed. By default DBOS hashes the code, and an upgraded worker would then ignore older jobs. */
  version: '1',
  schema: 'interlock_dbos',
  workflow: 'job',
  /** The queue of calls and model requests. A worker takes a limited number of them at a time. */
  tasks: 'tasks',
  /** The queue of deadlines and other jobs that call nothing, which must not wait behind calls. */
  steps: 'steps',
} as const;

export interface Placement {
  queue: 'tasks' | 'steps';
  /** Jobs with a lower number go first. */
  priority?: number;
  delayMs?: number;
}

/** Reports DBOS's errors and drops the rest, which it would write to stdout. Its warnings are only about retries. */
export function dbosLogger(report: (error: Error) => void): DLogger {
  const ignore = (): void => undefined;
  const error = (cause: unknown): void => report(new Error(`DBOS: ${messageOf(cause)}`, { cause }));
  return { debug: ignore, info: ignore, warn: ignore, error };
}

export function workflowOf({ queue, priority, delayMs = 0 }: Placement): Parameters<DBOSClient['enqueue']>[0] {
  return {
    workflowName: DBOS_NAMES.workflow,
    appVersion: DBOS_NAMES.version,
    queueName: DBOS_NAMES[queue],
    priority,
    ...(delayMs > 0 && { delaySeconds: delayMs / 1000 }),
  };
}

const IDS_ONLY = { loadInput: false, loadOutput: false };
const DELETE_BATCH = 2000;

/** Reads and writes DBOS's queues from outside a workflow. Every process has one, whether or not it is a worker. */
export class Jobs {
  readonly #client: DBOSClient;
  readonly #pool: Pool;

  private constructor(client: DBOSClient, pool: Pool) {
    this.#client = client;
    this.#pool = pool;
  }

  static async open(postgres: Postgres): Promise<Jobs> {
    const { url } = postgres;
    const logger = dbosLogger(process.emitWarning);
    // `DBOS.migrate` takes no logger and writes to stdout, so this calls the internal function behind it. That is why
    // DBOS's minor version is pinned.
    await postgres.withMigrationLock(() =>
      ensureSystemDatabase(url, new GlobalLogger(undefined, { logger }), undefined, DBOS_NAMES.schema),
    );
    const pool = createPool(url, { max: 2 });
    const client = await DBOSClient.create({
      systemDatabaseUrl: url,
      systemDatabasePool: pool,
      systemDatabaseSchemaName: DBOS_NAMES.schema,
      applicationName: DBOS_NAMES.application,
      logger,
    });
    return new Jobs(client, pool);
  }

  /** Queues a job inside the transaction of `client`, so the job exists only if that transaction commits. */
  async add(client: ClientBase, job: Job, placement: Placement): Promise<void> {
    await this.#client.enqueueInTransaction(client, workflowOf(placement), job);
  }

  /** Queues the job that fires a run's deadline at the time `at`. */
  addWake(client: ClientBase, runId: string, at: number): Promise<void> {
    return this.add(client, { type: 'wake', runId, at }, { queue: 'steps', delayMs: at - Date.now() });
  }

  /** Lists the jobs that the given worker, or by default any worker, has taken and not finished. */
  taken(executorId?: string): Promise<WorkflowStatus[]> {
    const status: WorkflowStatusString[] = ['PENDING', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'];
    return this.#client.listWorkflows({ ...IDS_ONLY, status, executorId });
  }

  /** Returns the ids of the runs that these jobs are for. */
  async runsOf(jobs: WorkflowStatus[]): Promise<string[]> {
    const workflowIDs = jobs.filter((job) => job.workflowName === DBOS_NAMES.workflow).map((job) => job.workflowID);
    if (workflowIDs.length === 0) return [];
    const withInput = await this.#client.listWorkflows({ workflowIDs, loadInput: true, loadOutput: false });
    return withInput.flatMap(({ input }) => (input?.[0] as Job | undefined)?.runId ?? []);
  }

  /** Puts each job back on its own queue. By default DBOS would use a queue with no limit for each worker. */
  async requeue(jobs: WorkflowStatus[]): Promise<void> {
    for (const queueName of new Set(jobs.map((job) => job.queueName))) {
      const ids = jobs.filter((job) => job.queueName === queueName).map(({ workflowID }) => workflowID);
      await this.#client.resumeWorkflows(ids, { queueName });
    }
  }

  async deleteFinished(before: number): Promise<void> {
    const completedBefore = new Date(before).toISOString();
    for (;;) {
      const finished = await this.#client.listWorkflows({ ...IDS_ONLY, completedBefore, limit: DELETE_BATCH });
      if (finished.length > 0) await this.#client.deleteWorkflows(finished.map(({ workflowID }) => workflowID));
      if (finished.length < DELETE_BATCH) return;
    }
  }

  async close(): Promise<void> {
    await this.#client.destroy();
    await this.#pool.end();
  }
}
