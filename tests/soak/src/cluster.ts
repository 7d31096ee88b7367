import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type PostgresServer, query, startPostgres } from '@interlock/runtime/testing/postgres-server';
import { type Child, type Listener, startChild, startListener } from '@interlock/test-support/processes';
import { until } from './transfer.ts';

/** A cluster of separate processes: its own PostgreSQL, one server that makes no calls, and any number of workers. */
export class Cluster {
  readonly postgres: PostgresServer;
  readonly workers = new Set<Child>();
  readonly #command: string[];
  readonly #directory = mkdtempSync(join(tmpdir(), 'interlock-cluster-'));
  readonly #config = join(this.#directory, 'config.json');
  #server?: Listener;

  private constructor(postgres: PostgresServer, command: string[]) {
    this.postgres = postgres;
    this.#command = command;
  }

  /** `command` holds the arguments that make Node run the `interlock` command. */
  static async start(command: string[], config: object): Promise<Cluster> {
    const cluster = new Cluster(await startPostgres(), command);
    writeFileSync(cluster.#config, JSON.stringify(config));
    const serve = [...command, 'serve', '--port', '0', '--no-worker', '--config', cluster.#config];
    cluster.#server = await startListener(serve, cluster.postgres.url).catch(async (cause: unknown) => {
      await cluster.close();
      throw cause;
    });
    return cluster;
  }

  url(): string {
    return this.#server?.url ?? '';
  }

  async addWorker(flags: string[]): Promise<void> {
    const args = [...this.#command, 'worker', '--config', this.#config, ...flags];
    this.workers.add(await startChild(args, /worker/i, this.postgres.url));
  }

  async stopWorker(worker: Child, signal: NodeJS.Signals): Promise<void> {
    this.workers.delete(worker);
    await worker.stop(signal);
  }

  query<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]> {
    return query(this.postgres.url, text, values);
  }

  /** Finds the worker that is making a run's call, by the process id in its executor id. */
  workerOf(runId: string): Promise<Child> {
    return until(`a worker to take run ${runId}`, async () => {
      const jobs = await this.query<{ executor_id: string }>(
        `select executor_id from interlock_dbos.workflow_status join interlock_dbos.workflow_input input using (workflow_uuid)
         where status = 'PENDING' and queue_name = 'tasks' and position($1 in input.inputs) > 0 order by created_at desc limit 1`,
        runId,
      );
      return [...this.workers].find(({ pid }) => jobs[0]?.executor_id.includes(`-${pid}-`));
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#server, ...this.workers].map((child) => child?.stop('SIGKILL')));
    await this.postgres.remove();
    rmSync(this.#directory, { recursive: true });
  }
}
