import { DBOSClient, type DLogger, type WorkflowStatus, type WorkflowStatusString } from '@dbos-inc/dbos-sdk';
import { ensureSystemDatabase } from '@dbos-inc/dbos-sdk/internal/system_database';
import { GlobalLogger } from '@dbos-inc/dbos-sdk/internal/telemetry/logs';
import type { ClientBase, Pool } from 'pg';
import { messageOf } from '../../errors.ts';
import type { Job } from '../queue.ts';
import { createPool, type Postgres } from './connection.ts';

/** What every process must agree on with DBOS. Queued jobs carry these names, so they never change. */
export const DBOS_NAMES = {
  application: 'interlock',
  /** By default DBOS hashes the code, and an upgraded worker would leave the older jobs alone. */
  version: '1',
  schema: 'interlock_dbos',
  workflow: 'job',
  /** Calls and model requests, of which a worker takes only so many. */
  tasks: 'tasks',
  /** Deadlines and other jobs that call nothing, and so must not wait behind calls. */
  steps: 'steps',
} as const;

export interface Placement {
  queue: 'tasks' | 'steps';
  /** The lower goes first. */
  priority?: number;
  delayMs?: number;
}

/** DBOS would otherwise write to stdout. Its warnings are retries, such as every poll while the database is down. */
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
const DELETED_AT_ONCE = 2000;

/** DBOS's queues, from outside any workflow. Any process has them, whether or not it is a worker. */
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
    // What `DBOS.migrate` does, which takes no logger and writes to stdout. These are DBOS's internals, so its minor version is pinned.
    await postgres.migrateAlone(() =>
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

  /** The job exists if and only if the transaction of `client` commits. */
  async add(client: ClientBase, job: Job, placement: Placement): Promise<void> {
    await this.#client.enqueueInTransaction(client, workflowOf(placement), job);
  }

  /** The jobs that a worker, or any worker, has taken and not finished. */
  taken(executorId?: string): Promise<WorkflowStatus[]> {
    const status: WorkflowStatusString[] = ['PENDING', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'];
    return this.#client.listWorkflows({ ...IDS_ONLY, status, executorId });
  }

  /** The runs that these jobs are for. */
  async runsOf(jobs: WorkflowStatus[]): Promise<string[]> {
    const workflowIDs = jobs.filter((job) => job.workflowName === DBOS_NAMES.workflow).map((job) => job.workflowID);
    if (workflowIDs.length === 0) return [];
    const withInput = await this.#client.listWorkflows({ workflowIDs, loadInput: true, loadOutput: false });
    return withInput.flatMap(({ input }) => (input?.[0] as Job | undefined)?.runId ?? []);
  }

  /** Puts jobs back on their own queues. Given no queue, DBOS would use one that has no limit for a worker. */
  async giveBack(jobs: WorkflowStatus[]): Promise<void> {
    for (const queueName of new Set(jobs.map((job) => job.queueName))) {
      const ids = jobs.filter((job) => job.queueName === queueName).map(({ workflowID }) => workflowID);
      await this.#client.resumeWorkflows(ids, { queueName });
    }
  }

  async deleteFinished(before: number): Promise<void> {
    const completedBefore = new Date(before).toISOString();
    for (;;) {
      const finished = await this.#client.listWorkflows({ ...IDS_ONLY, completedBefore, limit: DELETED_AT_ONCE });
      if (finished.length > 0) await this.#client.deleteWorkflows(finished.map(({ workflowID }) => workflowID));
      if (finished.length < DELETED_AT_ONCE) return;
    }
  }

  async close(): Promise<void> {
    await this.#client.destroy();
    await this.#pool.end();
  }
}
