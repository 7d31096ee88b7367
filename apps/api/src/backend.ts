import { type Config, createRuntime, type Runtime, type Store, type WorkerOptions } from '@interlock/runtime';
import { type Logger, pino } from 'pino';
import { GraphStore } from './graphs/graph-store.ts';
import { GRAPHS } from './graphs/tables.ts';
import { BANK } from './sandbox/database.ts';
import { type Sandbox, sandboxOn } from './sandbox/index.ts';
import { type Location, openStorage, type Storage } from './storage/storage.ts';
import { logRuns } from './telemetry/logs.ts';
import { startTelemetry, type Telemetry } from './telemetry/telemetry.ts';
import { WebhookSender } from './webhook/sender.ts';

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

/** What a process has opened. It is closed in the opposite order. */
export class Opened {
  readonly #parts: { close(): unknown }[] = [];
  #closing?: Promise<void>;

  keep<Part extends { close(): unknown }>(part: Part): Part {
    this.#parts.unshift(part);
    return part;
  }

  close(): Promise<void> {
    this.#closing ??= this.#closeAll();
    return this.#closing;
  }

  async #closeAll(): Promise<void> {
    for (const part of this.#parts) await part.close();
  }
}

/** What a server and a worker both need in order to move runs. */
export interface Backend {
  storage: Storage;
  store: Store;
  graphStore: GraphStore;
  sandbox: Sandbox;
  telemetry?: Telemetry;
  logger: Logger;
  /** From here on, runs are taken up. The caller closes the runtime. */
  startRuntime(): Runtime;
}

export async function openBackend(options: BackendOptions & Location, opened: Opened): Promise<Backend> {
  const { config, retainDays, worker } = options;
  const logger = options.logger ?? pino({ level: process.env.INTERLOCK_LOG || 'warn' }, process.stderr);
  const storage = opened.keep(await openStorage(options));
  // The run store comes first: its lock is what keeps a second server out of a data directory.
  const store = opened.keep(await storage.openRuns());
  const graphStore = new GraphStore(await storage.open(GRAPHS));
  const sandbox = await sandboxOn(await storage.open(BANK));
  const telemetry = await startTelemetry(logger);
  if (telemetry) opened.keep(telemetry);
  if (config?.webhook && store.outbox) opened.keep(new WebhookSender(config.webhook, store.outbox, logger));

  function startRuntime(): Runtime {
    const runtime = createRuntime({
      store,
      config,
      retainDays,
      worker,
      notices: config?.webhook !== undefined,
      opentelemetry: telemetry?.opentelemetry,
      sandbox: { bank: sandbox.connection },
      findDocument: async (id, revision) => (await graphStore.revision(id, revision))?.document,
      onError: (error) => logger.error({ err: error }, error.message),
    });
    logRuns(runtime, logger);
    return runtime;
  }

  return { storage, store, graphStore, sandbox, telemetry, logger, startRuntime };
}
