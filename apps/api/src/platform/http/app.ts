import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Prover } from '@interlock/prover';
import type { Config, Runtime } from '@interlock/runtime';
import type { Sandbox } from '@interlock/sandbox';
import type { Context, MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';
import type { Accounts } from '../../modules/accounts/service.ts';
import { approvalRoutes } from '../../modules/approvals/routes.ts';
import type { Answers } from '../../modules/approvals/service.ts';
import { auditRoutes } from '../../modules/audit/routes.ts';
import type { AuditLog } from '../../modules/audit/store.ts';
import { chatRoutes } from '../../modules/chat/routes.ts';
import type { ChatStore } from '../../modules/chat/store.ts';
import { checkRoutes } from '../../modules/checks/routes.ts';
import { trialRoutes } from '../../modules/checks/trial-routes.ts';
import { connectionRoutes } from '../../modules/connections/routes.ts';
import { graphRoutes } from '../../modules/graphs/routes.ts';
import { Graphs } from '../../modules/graphs/service.ts';
import type { GraphStore } from '../../modules/graphs/store.ts';
import { mcpRoutes } from '../../modules/mcp/routes.ts';
import { publishingRoutes } from '../../modules/publishing/routes.ts';
import { Publisher } from '../../modules/publishing/service.ts';
import { eventRoutes } from '../../modules/runs/event-routes.ts';
import type { Handles } from '../../modules/runs/handles.ts';
import { runRoutes } from '../../modules/runs/routes.ts';
import { settlementRoutes } from '../../modules/runs/settlement-routes.ts';
import type { Settlements } from '../../modules/runs/settlements.ts';
import { trafficRoutes } from '../../modules/runs/traffic-routes.ts';
import { sandboxRoutes } from '../../modules/sandbox/routes.ts';
import { admit } from '../access/admit.ts';
import { LOCAL_CALLER } from '../access/caller.ts';
import { recheckStreams } from '../access/streams.ts';
import type { Storage } from '../db/storage.ts';
import { logRequests } from '../telemetry/logs.ts';
import { outageIn } from '../telemetry/outages.ts';
import type { Telemetry } from '../telemetry/telemetry.ts';
import { limitBody } from './body.ts';
import { securityHeaders, serveEditor } from './editor.ts';
import { createRouter, openApiDocument } from './openapi.ts';
import { Problem, problemOf } from './problem.ts';
import { limitRate } from './rate-limit.ts';
import { type HostTest, isLoopback, sameSiteOnly } from './same-site.ts';
import { serviceRoutes } from './server-routes.ts';

export interface Dependencies {
  runtime: Runtime;
  storage: Storage;
  graphStore: GraphStore;
  audit: AuditLog;
  answers: Answers;
  settlements: Settlements;
  /** Without them, whoever reaches the server may do everything. */
  accounts?: Accounts;
  sandbox: Sandbox;
  prover: Prover;
  logger: Logger;
  handles: Handles;
  chatStore: ChatStore;
  telemetry?: Telemetry;
  rateLimit?: Config['rateLimit'];
  /** By default the server answers to loopback names only. */
  isOwnHost?: HostTest;
  /** The built editor. */
  webDir?: string;
}

export function createApp(dependencies: Dependencies): OpenAPIHono {
  const {
    runtime,
    graphStore,
    audit,
    answers,
    accounts,
    sandbox,
    prover,
    logger,
    isOwnHost = isLoopback,
    webDir,
  } = dependencies;
  const { storage, settlements, handles, chatStore, telemetry, rateLimit } = dependencies;
  const graphs = new Graphs(graphStore, runtime, audit, storage.hold);
  const app = createRouter();

  if (telemetry) app.use('/api/*', telemetry.traceRequests);
  app.use(logRequests(logger), securityHeaders, sameSiteOnly(isOwnHost));
  app.use(
    '/api/*',
    noStore,
    admit(accounts?.identify ?? (async () => LOCAL_CALLER)),
    limitRate(rateLimit, storage.spend),
    limitBody,
  );
  if (accounts) app.use('/api/*', recheckStreams(accounts.identify));
  const resources = [
    serviceRoutes(() => openApiDocument(app)),
    ...(accounts?.routes ?? []),
    graphRoutes(graphs),
    publishingRoutes(new Publisher(graphs, prover, graphStore.database, audit)),
    auditRoutes(audit),
    trafficRoutes(runtime),
    checkRoutes(prover),
    chatRoutes({ store: chatStore, graphs, runtime, answers, handles }),
    mcpRoutes({ graphs, runtime, answers, handles, database: graphStore.database, logger }),
    runRoutes(runtime, graphs, handles),
    settlementRoutes(runtime, settlements),
    approvalRoutes(runtime, answers, graphStore, handles),
    eventRoutes(runtime, logger),
    trialRoutes(runtime),
    sandboxRoutes(sandbox),
    connectionRoutes(runtime.backends),
  ];
  for (const routes of resources) app.route('/api', routes);
  if (webDir) serveEditor(app, webDir);

  app.notFound((context) => noRoute(app, context));
  app.onError((error, { req }) => {
    const problem = problemOf(error);
    if ([500, 507].includes(problem.status) || outageIn(error))
      logger.error({ err: error, method: req.method, path: req.path }, 'A request failed');
    return problem.toResponse();
  });
  return app;
}

const noStore: MiddlewareHandler = async (context, next) => {
  await next();
  context.res.headers.set('Cache-Control', 'no-store');
};

/** 405 where the path has a route for another method, and otherwise 404. */
function noRoute(app: OpenAPIHono, { req: { method, path } }: Context): Response {
  const hasRoute = (other: string): boolean =>
    app.router.match(other, path)[0].some(([[, route]]) => route.method === other && route.path.startsWith('/api/'));
  const allowed = ['GET', 'POST', 'PUT', 'DELETE'].filter(hasRoute).join(', ');
  if (allowed) return new Problem(405, `${path} takes ${allowed}, not ${method}.`).toResponse({ Allow: allowed });
  return new Problem(404, `There is nothing at ${path}. /api/openapi.json lists the routes.`).toResponse();
}
