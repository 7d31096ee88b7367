import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Kysely } from 'kysely';
import { RuntimeError } from '../../errors.ts';
import type { Job, JobHandler, Worker, WorkerOptions } from '../queue.ts';
import { createPool } from './connection.ts';
import { Heartbeat } from './heartbeat.ts';
import { Isolation } from './isolation.ts';
import { DBOS_NAMES, dbosLogger, type Jobs, workflowOf } from './jobs.ts';
import type { Tables } from './tables.ts';

const CALLS = 32;
const STEPS = 32;
const TAKE_OVER_MS = 15_000;
/** By default DBOS polls a queue once a second, a delay that every call of a run would pay. */
const POLL_MS = { tasks: 25, steps: 200 };
const DBOS_CONNECTIONS = 5;
const RETRY_MS = 5000;
const EVERY_FIVE_SECONDS = '*/5 * * * * *';

interface WorkerContext {
  url: string;
  tables: Kysely<Tables>;
  jobs: Jobs;
  /** Runs every five seconds, on one of the workers. */
  upkeep(): Promise<void>;
  /** Runs as often, on a schedule of its own, so that its failure cannot hold up the upkeep. */
  tick(): Promise<void>;
}

/** DBOS keeps its state in globals, so a process can launch it only once at a time. */
let isLaunched = false;

/** Takes jobs from DBOS's queues. A process has one worker at a time. */
export async function startWorker(
  { url, tables, jobs, upkeep, tick }: WorkerContext,
  handle: JobHandler,
  { calls = CALLS, takeOverMs = TAKE_OVER_MS }: WorkerOptions,
  report: (error: Error) => void,
): Promise<Worker> {
  if (isLaunched || DBOS.isInitialized()) {
    throw new RuntimeError('store-in-use', 'DBOS already runs in this process. Give further runtimes `worker: false`.');
  }
  isLaunched = true;
  const id = `${hostname()}-${process.pid}-${randomUUID().slice(0, 8)}`;
  const active = new Set<string>();
  const heartbeat = new Heartbeat(tables, jobs, id, takeOverMs, active);
  const isolation = new Isolation((runId) => heartbeat.recordIsolated(runId));
  // DBOS gets a pool of its own, so that the commits of a busy worker do not hold up its polling.
  const pool = createPool(url, { max: DBOS_CONNECTIONS });
  const stop = async (graceMs: number): Promise<void> => {
    await DBOS.shutdown({ workflowCompletionTimeoutMS: graceMs, deregister: true });
    await Promise.all([heartbeat.stop(), pool.end()]);
    isLaunched = false;
  };

  // The job is not wrapped in DBOS's `runStep`, which would cost one more write. The task's claim already makes a
  // second execution harmless.
  const doJob = async (job: Job): Promise<void> => {
    const workflow = DBOS.workflowID ?? '';
    active.add(workflow);
    try {
      if ((await handle(job, (crashes, work) => isolation.run(job.runId, crashes, work))) === 'done') return;
      const queue = job.type === 'perform' ? 'tasks' : 'steps';
      await DBOS.enqueueWorkflowWithOptions(workflowOf({ queue, delayMs: RETRY_MS }), job);
    } finally {
      active.delete(workflow);
    }
  };

  try {
    DBOS.registerWorkflow(doJob, { name: DBOS_NAMES.workflow });
    const schedules = Object.entries({ upkeep, tick }).map(([name, work]) => ({
      scheduleName: name,
      workflowFn: DBOS.registerWorkflow(work, { name }),
      schedule: EVERY_FIVE_SECONDS,
    }));
    DBOS.setConfig({
      name: DBOS_NAMES.application,
      applicationVersion: DBOS_NAMES.version,
      executorID: id,
      systemDatabaseUrl: url,
      systemDatabaseSchemaName: DBOS_NAMES.schema,
      systemDatabasePool: pool,
      runMigrations: false,
      useListenNotify: false,
      schedulerPollingIntervalMs: 5000,
      logger: dbosLogger(report),
    });
    await heartbeat.start(report);
    await DBOS.launch();
    for (const [queue, workerConcurrency] of [
      ['tasks', calls],
      ['steps', STEPS],
    ] as const) {
      const settings = { workerConcurrency, minPollingIntervalMs: POLL_MS[queue] };
      await DBOS.registerQueue(DBOS_NAMES[queue], { ...settings, onConflict: 'always_update' });
    }
    await DBOS.applySchedules(schedules);
  } catch (cause) {
    await stop(0);
    throw cause;
  }
  return { stop };
}
