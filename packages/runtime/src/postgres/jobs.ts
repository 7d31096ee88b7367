import { DBOS, DBOSClient, type DLogger } from '@dbos-inc/dbos-sdk';
import type { ClientBase } from 'pg';
import { messageOf } from '../errors.ts';
import type { Job } from '../store/queue.ts';
import type { Postgres } from './connection.ts';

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

/** Puts jobs on DBOS's queues. Any process can, whether or not it is a worker. */
export class Jobs {
  readonly #client: DBOSClient;

  private constructor(client: DBOSClient) {
    this.#client = client;
  }

  static async open(postgres: Postgres): Promise<Jobs> {
    const { url } = postgres;
    await postgres.migrateAlone(() => DBOS.migrate(url, { schemaName: DBOS_NAMES.schema }));
    return new Jobs(
      await DBOSClient.create({
        systemDatabaseUrl: url,
        systemDatabaseSchemaName: DBOS_NAMES.schema,
        applicationName: DBOS_NAMES.application,
        logger: dbosLogger(process.emitWarning),
      }),
    );
  }

  /** The job exists if and only if the transaction of `client` commits. */
  async add(client: ClientBase, job: Job, placement: Placement): Promise<void> {
    await this.#client.enqueueInTransaction(client, workflowOf(placement), job);
  }

  close(): Promise<void> {
    return this.#client.destroy();
  }
}
