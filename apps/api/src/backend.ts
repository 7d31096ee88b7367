import type { Config, Runtime, WorkerOptions } from '@interlock/runtime';
import { type Logger, pino } from 'pino';
import { WebhookSender } from './modules/webhooks/service.ts';
import type { Location } from './platform/db/storage.ts';
import type { Opened } from './platform/disposables.ts';
import { logRuns } from './platform/telemetry/logs.ts';
import { OutageLog } from './platform/telemetry/outages.ts';
import { startTelemetry, type Telemetry } from './platform/telemetry/telemetry.ts';
import { openStores, runtimeOn, type Stores } from './stores.ts';

export interface BackendOptions {
  /** The operator's connections and models. Unless it has a `bank`, that is the sandbox. */
  config?: Config;
  /** Deletes runs this many days after they last needed anyone. By default none is deleted. */
  retainDays?: number;
  /** On PostgreSQL, how this process makes calls. With `false` it leaves them to others. */
  worker?: WorkerOptions | false;
  /** How long closing gives running runs to end or wait. By default 5000. */
  graceMs?: number;
  /** By default to stderr, at the level in INTERLOCK_LOG or else `warn`. */
  logger?: Logger;
}

/** What a server and a worker both need in order to move runs. */
export interface Backend extends Stores {
  telemetry?: Telemetry;
  logger: Logger;
  /** From here on, runs are taken up. The caller closes the runtime. */
  startRuntime(): Runtime;
}

export async function openBackend(options: BackendOptions & Location, opened: Opened): Promise<Backend> {
  const { config, retainDays, worker } = options;
  const stores = await openStores(options, opened);
  const { storage, store } = stores;
  const output = options.logger ?? pino({ level: process.env.INTERLOCK_LOG || 'warn' }, process.stderr);
  const { logger } = opened.keep(new OutageLog(output, storage.ping));
  const telemetry = await startTelemetry(logger);
  if (telemetry) opened.keep(telemetry);
  if (config?.webhook && store.outbox) opened.keep(new WebhookSender(config.webhook, store.outbox, logger));

  function startRuntime(): Runtime {
    const runtime = runtimeOn(stores, {
      config,
      retainDays,
      worker,
      opentelemetry: telemetry?.opentelemetry,
      onError: (error) => logger.error({ err: error }, error.message),
    });
    logRuns(runtime, logger);
    return runtime;
  }

  return { ...stores, telemetry, logger, startRuntime };
}
