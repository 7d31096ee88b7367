// This file wires up a server and a worker: it opens the stores, creates the services and mounts the routes.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createProver } from '@interlock/prover';
import type { Config, RuntimeOptions, Store, WorkerOptions } from '@interlock/runtime';
import { createStandInRuntime, type StandInRuntime } from '@interlock/runtime/stand-ins';
import { SANDBOX_SCHEMA, type Sandbox, sandboxOn } from '@interlock/sandbox';
import { type Logger, pino } from 'pino';
import { accountRoutes } from './modules/accounts/routes.ts';
import { AccountStore, isAdmin } from './modules/accounts/store.ts';
import { approvalRoutes } from './modules/approvals/routes.ts';
import { ApprovalService } from './modules/approvals/service.ts';
import { auditRoutes } from './modules/audit/routes.ts';
import { keepAuditLogCurrent } from './modules/audit/service.ts';
import { AuditLog } from './modules/audit/store.ts';
import { deleteOldConversations } from './modules/chat/retention.ts';
import { chatRoutes } from './modules/chat/routes.ts';
import { ChatService } from './modules/chat/service.ts';
import { ChatStore } from './modules/chat/store.ts';
import { checkRoutes } from './modules/checks/routes.ts';
import { connectionRoutes } from './modules/connections/routes.ts';
import { eventRoutes } from './modules/events/routes.ts';
import { graphRoutes } from './modules/graphs/routes.ts';
import { GraphService } from './modules/graphs/service.ts';
import { GraphStore } from './modules/graphs/store.ts';
import { mcpRoutes } from './modules/mcp/routes.ts';
import { moveRoutes } from './modules/moves/routes.ts';
import { MoveService } from './modules/moves/service.ts';
import { ReviewStore } from './modules/publishing/review-store.ts';
import { publishingRoutes } from './modules/publishing/routes.ts';
import { PublishingService } from './modules/publishing/service.ts';
import { VersionStore } from './modules/publishing/store.ts';
import { RunHandles } from './modules/runs/handles.ts';
import { GraphLoader } from './modules/runs/loader.ts';
import { runRoutes } from './modules/runs/routes.ts';
import { RunService } from './modules/runs/service.ts';
import { SettlementService } from './modules/runs/settlements.ts';
import { sharedStreamRoute } from './modules/runs/shared-stream.ts';
import { sandboxRoutes } from './modules/sandbox/routes.ts';
import { keepSchedules } from './modules/schedules/clock.ts';
import { scheduleRoutes } from './modules/schedules/routes.ts';
import { ScheduleService } from './modules/schedules/service.ts';
import { ScheduleStore } from './modules/schedules/store.ts';
import { WebhookService } from './modules/webhooks/service.ts';
import { GRAPHS } from './platform/db/migrations.ts';
import type { Database, Tables } from './platform/db/schema.ts';
import { type Location, openStorage, type Storage } from './platform/db/storage.ts';
import { Disposables } from './platform/disposables.ts';
import { createApp } from './platform/http/app.ts';
import { drain } from './platform/http/drain.ts';
import { Problem } from './platform/http/problem.ts';
import { isLoopback, ownHosts } from './platform/http/same-site.ts';
import { logRuns } from './platform/telemetry/logs.ts';
import { OutageLog } from './platform/telemetry/outages.ts';
import { startTelemetry, type Telemetry } from './platform/telemetry/telemetry.ts';

/** The options that a server and a worker share. */
export interface BackendOptions {
  /** The operator's connections and models. Unless it has a connection `bank`, the sandbox takes that name. */
  config?: Config;
  /** Deletes runs this many days after they end, or after they are settled. By default none is deleted. */
  retainDays?: number;
  /** On PostgreSQL, how this process makes calls. With `false` it leaves them to other processes. */
  worker?: WorkerOptions | false;
  /** How long closing gives running runs to end or wait. By default 5000. */
  graceMs?: number;
  /** By default logs go to stderr, at the level in INTERLOCK_LOG or else `warn`. */
  logger?: Logger;
}

interface ServerOptions extends BackendOptions {
  /** 0 takes any free port. */
  port: number;
  /** By default loopback. */
  host?: string;
  /** Requires accounts on loopback too. Any other host requires them, and so does a `publicUrl`. */
  auth?: boolean;
  /** The address of the proxy in front of the server. With `https:` the session's cookie is secure. */
  publicUrl?: URL;
  /** The directory of the built editor. Without it only the API is served. */
  webDir?: string;
  /** Further host names that the server answers to. By default those in INTERLOCK_ALLOWED_HOSTS. */
  allowedHosts?: string[];
}

export type ServeOptions = ServerOptions & Location;

export interface RunningWorker {
  /** Says where the data is, for messages. */
  storage: string;
  /** Takes no more work, gives running runs `graceMs` to end or wait, and releases the storage. */
  close(): Promise<void>;
}

export interface RunningServer extends RunningWorker {
  url: string;
  /** True if the server requires accounts and has no admin yet. */
  needsAdmin: boolean;
}

export interface Stores {
  storage: Storage;
  runStore: Store;
  database: Database;
  audit: AuditLog;
  accountStore: AccountStore;
  chatStore: ChatStore;
  graphStore: GraphStore;
  reviewStore: ReviewStore;
  scheduleStore: ScheduleStore;
  versionStore: VersionStore;
  sandbox: Sandbox;
}

interface Services {
  graphs: GraphService;
  runs: RunService;
  approvals: ApprovalService;
  settlements: SettlementService;
  chat: ChatService;
  schedules: ScheduleService;
  moves: MoveService;
}

interface Backend extends Stores {
  telemetry?: Telemetry;
  logger: Logger;
  /** Starts resuming runs. The caller closes the runtime. */
  startRuntime(): StandInRuntime;
}

export async function openStores(location: Location, disposables: Disposables): Promise<Stores> {
  const storage = disposables.add(await openStorage(location));
  await storage.assertRunsKept();
  // The run store is opened first, because its lock keeps a second server out of a data directory.
  const runStore = disposables.add(await storage.openRuns());
  const database = await storage.open<Tables>(GRAPHS);
  const audit = new AuditLog(database);
  return {
    storage,
    runStore,
    database,
    audit,
    accountStore: new AccountStore(database, audit),
    chatStore: new ChatStore(database),
    graphStore: new GraphStore(database),
    reviewStore: new ReviewStore(database, audit),
    scheduleStore: new ScheduleStore(database, audit),
    versionStore: new VersionStore(database, audit),
    sandbox: await sandboxOn(await storage.open(SANDBOX_SCHEMA)),
  };
}

/** Creates a runtime that can resume any run in the stores. The caller closes it. */
export function runtimeOn({ runStore, graphStore, sandbox }: Stores, options: RuntimeOptions): StandInRuntime {
  const runtime = createStandInRuntime(
    {
      ...options,
      store: runStore,
      notices: options.config?.webhook !== undefined,
      sandbox: { bank: sandbox.connection },
      findDocument: async (id, revision) => (await graphStore.revision(id, revision))?.document,
    },
    sandbox.standIn,
  );
  sandbox.sendTo(runtime);
  return runtime;
}

/** Creates the services that save graphs, and start and answer their runs. */
export function createServices(stores: Stores, runtime: StandInRuntime, logger: Logger, retainDays?: number): Services {
  const { storage, runStore, audit, chatStore, graphStore } = stores;
  const graphs = new GraphService(graphStore, runtime, audit, storage.lock);
  const loader = new GraphLoader(graphStore, runtime);
  const runs = new RunService(runtime, graphs, loader, new RunHandles(runStore, retainDays), audit);
  const approvals = new ApprovalService(runtime, audit, logger);
  const settlements = new SettlementService(runtime, audit, logger);
  const chat = new ChatService({ store: chatStore, graphs, runs, approvals, runtime });
  const schedules = new ScheduleService(stores.scheduleStore, runs, stores.accountStore);
  const moves = new MoveService(runtime, loader, stores.versionStore, audit, logger);
  return { graphs, runs, approvals, settlements, schedules, moves, chat };
}

async function openBackend(options: BackendOptions & Location, disposables: Disposables): Promise<Backend> {
  const { config, retainDays, worker } = options;
  const stores = await openStores(options, disposables);
  const output = options.logger ?? pino({ level: process.env.INTERLOCK_LOG || 'warn' }, process.stderr);
  const { logger } = disposables.add(new OutageLog(output, stores.storage.ping));
  const telemetry = await startTelemetry(logger);
  if (telemetry) disposables.add(telemetry);
  const { outbox } = stores.runStore;
  if (config?.webhook && outbox) disposables.add(new WebhookService(config.webhook, outbox, logger));

  function startRuntime(): StandInRuntime {
    const onError = (error: Error): void => logger.error({ err: error }, error.message);
    const runtime = runtimeOn(stores, { config, retainDays, worker, opentelemetry: telemetry?.opentelemetry, onError });
    logRuns(runtime, logger);
    return runtime;
  }
  return { ...stores, telemetry, logger, startRuntime };
}

/** Starts a process that makes calls and fires deadlines, and listens on no port. */
export async function startWorker(options: BackendOptions & Location): Promise<RunningWorker> {
  const disposables = new Disposables();
  try {
    const backend = await openBackend(options, disposables);
    const { storage, runStore, scheduleStore, logger } = backend;
    const runtime = backend.startRuntime();
    disposables.add({ close: () => runtime.close({ graceMs: options.graceMs }) });
    const { schedules, runs } = createServices(backend, runtime, logger);
    disposables.add(keepSchedules({ store: scheduleStore, schedules, runs, runtime, logger }, runStore));
    await runtime.ready;
    return { storage: storage.description, close: () => disposables.close() };
  } catch (error) {
    await disposables.close();
    throw error;
  }
}

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { port, host = '127.0.0.1', webDir, publicUrl, retainDays, config } = options;
  const allowedHosts = options.allowedHosts ?? process.env.INTERLOCK_ALLOWED_HOSTS?.split(/[\s,]+/) ?? [];
  const disposables = new Disposables();
  try {
    const backend = await openBackend(options, disposables);
    const { storage, runStore, database, audit, accountStore, graphStore, chatStore, versionStore, reviewStore } =
      backend;
    const { sandbox, telemetry, logger } = backend;
    const people = await accountStore.listPeople();
    // The account service brings in better-auth, so it is loaded only by a server that requires accounts.
    const accounts =
      options.auth || publicUrl || !isLoopback(host)
        ? await (await import('./modules/accounts/service.ts')).openAccountService(
            accountStore,
            database,
            logger,
            publicUrl,
          )
        : undefined;
    const prover = disposables.add(createProver());

    // The port is taken before any run is resumed, so that a failed start cuts off no call.
    const server = createServer();
    await once(server.listen(port, host), 'listening');
    const runtime = backend.startRuntime();
    disposables.add({ close: () => drain(server, runtime, options.graceMs) });

    const { graphs, runs, approvals, settlements, schedules, moves, chat } = createServices(
      backend,
      runtime,
      logger,
      retainDays,
    );
    disposables.add(keepSchedules({ store: backend.scheduleStore, schedules, runs, runtime, logger }, runStore));
    const publishing = new PublishingService(graphs, prover, versionStore, reviewStore);
    if (retainDays !== undefined) disposables.add(deleteOldConversations(chatStore, runtime, retainDays, logger));

    const routes = [
      accounts ? accountRoutes(accounts, accountStore, publicUrl !== undefined) : [],
      graphRoutes(graphs),
      publishingRoutes(publishing),
      auditRoutes(audit),
      checkRoutes(prover, runtime),
      chatRoutes(chat),
      mcpRoutes({ graphs, runs, approvals, logger }),
      runRoutes(runs, settlements, runtime, logger),
      sharedStreamRoute(runs, runtime, runStore.queue !== undefined, logger),
      approvalRoutes(approvals, runs, runtime, graphStore),
      moveRoutes(moves),
      scheduleRoutes(schedules),
      eventRoutes(runtime, config?.eventSources),
      sandboxRoutes(sandbox, runStore.quotas),
      connectionRoutes(runtime.backends),
    ].flat();
    const app = createApp(routes, {
      logger,
      telemetry,
      identify: accounts?.identify,
      isOwnHost: ownHosts(host, [...allowedHosts, ...(publicUrl ? [publicUrl.hostname] : [])]),
      rateLimit: config?.rateLimit,
      rateLimiter: storage.rateLimiter,
      webDir,
    });
    const errorHandler = (): Response => new Problem(400, 'The URL or the Host header is not valid.').toResponse();
    server.on('request', getRequestListener(app.fetch, { errorHandler }));
    server.on('error', (error) => logger.error({ err: error }, 'The server could not take a connection'));

    if (!isLoopback(host) && publicUrl?.protocol !== 'https:') {
      logger.warn(`Passwords and keys reach ${host} unencrypted. Put an HTTPS proxy in front, and give --public-url.`);
    }
    if (!accounts && people.length > 0) {
      logger.warn('This data directory has accounts, but without --auth nobody is asked to sign in.');
    }
    disposables.add(await keepAuditLogCurrent([approvals, moves, settlements], logger));
    // If the server is also a worker and cannot join the queue, its start must fail.
    if (runStore.queue) await runtime.ready;

    return {
      url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
      storage: storage.description,
      needsAdmin: accounts !== undefined && !people.some(isAdmin),
      close: () => disposables.close(),
    };
  } catch (error) {
    await disposables.close();
    throw error;
  }
}
