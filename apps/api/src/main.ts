import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createProver } from '@interlock/prover';
import type { Runtime } from '@interlock/runtime';
import { type BackendOptions, openBackend } from './backend.ts';
import { Answers } from './modules/approvals/service.ts';
import { keepUp } from './modules/audit/keep-up.ts';
import { AuditLog } from './modules/audit/store.ts';
import { forgetOldConversations } from './modules/chat/retention.ts';
import { ChatStore } from './modules/chat/store.ts';
import { Handles } from './modules/runs/handles.ts';
import { Settlements } from './modules/runs/settlements.ts';
import type { Location } from './platform/db/storage.ts';
import { Opened } from './platform/disposables.ts';
import { createApp } from './platform/http/app.ts';
import { Problem } from './platform/http/problem.ts';
import { isLoopback, ownHosts } from './platform/http/same-site.ts';

interface ServerOptions extends BackendOptions {
  /** 0 takes any free port. */
  port: number;
  /** By default loopback. */
  host?: string;
  /** Asks for accounts on loopback too. Any other host has them, and so has a server with a `publicUrl`. */
  auth?: boolean;
  /** Where people reach the server, if that is through a proxy. With `https:` the session's cookie is secure. */
  publicUrl?: URL;
  /** The built editor. Without it only the API is served. */
  webDir?: string;
  /** Further names that the server is reached by, such as a proxy's. By default those in INTERLOCK_ALLOWED_HOSTS. */
  allowedHosts?: string[];
}

export type ServeOptions = ServerOptions & Location;

export interface RunningServer {
  url: string;
  /** Where its data is, for people to read. */
  storage: string;
  /** It has accounts, but nobody to manage them. */
  needsAdmin: boolean;
  /** Takes no more requests, gives running runs `graceMs` to end or wait, and releases its storage. */
  close(): Promise<void>;
}

/** How long a client that is still sending or reading may hold up a server that has nothing else left to do. */
const LINGER_MS = 1000;

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { port, host = '127.0.0.1', webDir, publicUrl, retainDays } = options;
  const { rateLimit } = options.config ?? {};
  const allowedHosts = options.allowedHosts ?? process.env.INTERLOCK_ALLOWED_HOSTS?.split(/[\s,]+/);
  const opened = new Opened();
  try {
    const { storage, store, graphStore, sandbox, telemetry, logger, startRuntime } = await openBackend(options, opened);
    const audit = new AuditLog(graphStore.database);
    const accounts =
      options.auth || publicUrl || !isLoopback(host)
        ? await (await import('./modules/accounts/service.ts')).openAccounts(
            graphStore.database,
            audit,
            logger,
            publicUrl,
          )
        : undefined;
    const prover = opened.keep(createProver());

    // Runs are taken up only once the port is ours, so that a start that fails cuts off no call.
    const server = createServer();
    await once(server.listen(port, host), 'listening');
    const runtime = startRuntime();
    opened.keep({ close: () => drain(server, runtime, options.graceMs) });
    const chatStore = new ChatStore(graphStore.database);
    if (retainDays !== undefined) opened.keep(forgetOldConversations(chatStore, runtime, retainDays, logger));

    const answers = new Answers(runtime, graphStore.database, audit, logger);
    const settlements = new Settlements(runtime, graphStore.database, logger);
    const app = createApp({
      runtime,
      storage,
      graphStore,
      audit,
      answers,
      settlements,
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
    opened.keep(await keepUp([answers, settlements], logger));
    // A server that is to be a worker, and cannot, must not look well.
    if (store.queue) await runtime.ready;

    return {
      url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
      storage: storage.description,
      needsAdmin: accounts?.hasAdmin === false,
      close: () => opened.close(),
    };
  } catch (error) {
    await opened.close();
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
