import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createProver } from '@interlock/prover';
import { type Config, createRuntime, openSqliteStore, type Runtime } from '@interlock/runtime';
import { type Logger, pino } from 'pino';
import { createApp } from './app.ts';
import { Answers } from './approvals/answers.ts';
import { AuditLog } from './audit/audit-log.ts';
import { ChatStore } from './chat/chat-store.ts';
import { forgetOldConversations } from './chat/retention.ts';
import { GraphStore } from './graphs/graph-store.ts';
import { Handles } from './handles/handles.ts';
import { Problem } from './http/problem.ts';
import { isLoopback, ownHosts } from './http/same-site.ts';
import { openSandbox } from './sandbox/index.ts';
import { logRuns } from './telemetry/logs.ts';
import { startTelemetry } from './telemetry/telemetry.ts';
import { WebhookSender } from './webhook/sender.ts';

export interface ServeOptions {
  /** 0 takes any free port. */
  port: number;
  /** By default loopback. */
  host?: string;
  /** Asks for accounts on loopback too. Any other host has them, and so has a server with a `publicUrl`. */
  auth?: boolean;
  /** Where people reach the server, if that is through a proxy. With `https:` the session's cookie is secure. */
  publicUrl?: URL;
  dataDir: string;
  /** The operator's connections and models. Unless it has a `bank`, that is the sandbox. */
  config?: Config;
  /** The built editor. Without it only the API is served. */
  webDir?: string;
  /** Further names that the server is reached by, such as a proxy's. By default those in INTERLOCK_ALLOWED_HOSTS. */
  allowedHosts?: string[];
  /** Deletes runs this many days after they last needed anyone. By default none is deleted. */
  retainDays?: number;
  /** How long `close` gives running runs to end or wait. By default 5000. */
  graceMs?: number;
  /** By default to stderr, at the level in INTERLOCK_LOG or else `warn`. */
  logger?: Logger;
}

export interface RunningServer {
  url: string;
  /** It has accounts, but nobody to manage them. */
  needsAdmin: boolean;
  /** Takes no more requests, gives running runs `graceMs` to end or wait, and releases the data directory. */
  close(): Promise<void>;
}

/** How long a client that is still sending or reading may hold up a server that has nothing else left to do. */
const LINGER_MS = 1000;

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { port, host = '127.0.0.1', dataDir, webDir, publicUrl, retainDays } = options;
  const { webhook, rateLimit } = options.config ?? {};
  const allowedHosts = options.allowedHosts ?? process.env.INTERLOCK_ALLOWED_HOSTS?.split(/[\s,]+/);
  const logger = options.logger ?? pino({ level: process.env.INTERLOCK_LOG || 'warn' }, process.stderr);

  const opened: { close(): unknown }[] = [];
  const keep = <Part extends { close(): unknown }>(part: Part): Part => {
    opened.unshift(part);
    return part;
  };
  const closeAll = async (): Promise<void> => {
    for (const part of opened) await part.close();
  };

  try {
    // The run store comes first: its lock is what keeps a second server out of the data directory.
    const store = keep(await openSqliteStore(join(dataDir, 'runs.db')));
    const graphStore = keep(await GraphStore.open(join(dataDir, 'graphs.db')));
    const audit = new AuditLog(graphStore.database);
    const accounts =
      options.auth || publicUrl || !isLoopback(host)
        ? await (await import('./accounts/index.ts')).openAccounts(graphStore.database, audit, logger, publicUrl)
        : undefined;
    const sandbox = keep(await openSandbox(dataDir));
    const prover = keep(createProver());
    const telemetry = await startTelemetry(logger);
    if (telemetry) keep(telemetry);
    if (webhook && store.outbox) keep(new WebhookSender(webhook, store.outbox, logger));

    // Runs are taken up only once the port is ours, so that a start that fails cuts off no call.
    const server = createServer();
    await once(server.listen(port, host), 'listening');
    const runtime = createRuntime({
      store,
      config: options.config,
      retainDays,
      notices: webhook !== undefined,
      opentelemetry: telemetry?.opentelemetry,
      sandbox: { bank: sandbox.connection },
      findDocument: async (id, revision) => (await graphStore.revision(id, revision))?.document,
      onError: (error) => logger.error({ err: error }, error.message),
    });
    keep({ close: () => drain(server, runtime, options.graceMs) });
    logRuns(runtime, logger);
    const chatStore = new ChatStore(graphStore.database);
    if (retainDays !== undefined) keep(forgetOldConversations(chatStore, runtime, retainDays, logger));

    const answers = new Answers(runtime, graphStore.database, audit, logger);
    const app = createApp({
      runtime,
      graphStore,
      audit,
      answers,
      accounts,
      sandbox,
      prover,
      logger,
      handles: new Handles(runtime, store, retainDays),
      chatStore,
      telemetry,
      rateLimit,
      webDir,
      isOwnHost: ownHosts(host, [...(allowedHosts ?? []), ...(publicUrl ? [publicUrl.hostname] : [])]),
    });
    const errorHandler = (): Response => new Problem(400, 'The URL or the Host header is not valid.').toResponse();
    server.on('request', getRequestListener(app.fetch, { errorHandler }));
    server.on('error', (error) => logger.error({ err: error }, 'The server could not take a connection'));
    if (!isLoopback(host) && publicUrl?.protocol !== 'https:') {
      logger.warn(`Passwords and keys reach ${host} unencrypted. Put an HTTPS proxy in front, and give --public-url.`);
    }
    if (!accounts && (await graphStore.database.selectFrom('people').select('id').limit(1).executeTakeFirst())) {
      logger.warn('This data directory has accounts, but without --auth nobody is asked to sign in.');
    }
    await answers.catchUp();

    let closing: Promise<void> | undefined;
    return {
      url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
      needsAdmin: accounts?.hasAdmin === false,
      close: () => (closing ??= closeAll()),
    };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

async function drain(server: Server, runtime: Runtime, graceMs?: number): Promise<void> {
  const closed = once(server.close(), 'close');
  // This also ends the event streams, after their last events.
  await runtime.close({ graceMs });
  const sweep = setInterval(() => server.closeIdleConnections(), 10);
  const cutOff = setTimeout(() => server.closeAllConnections(), LINGER_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}
