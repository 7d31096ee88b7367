import { OpenAPIHono } from '@hono/zod-openapi';
import type { Config } from '@interlock/runtime';
import { LIMITS } from '@interlock/shared';
import type { Context, MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';
import { authenticate } from '../access/authenticate.ts';
import { type Identify, LOCAL_CALLER } from '../access/caller.ts';
import { recheckStreams } from '../access/streams.ts';
import type { RateLimiter } from '../db/storage.ts';
import { outageIn } from '../errors.ts';
import { logRequests } from '../telemetry/logs.ts';
import type { Telemetry } from '../telemetry/telemetry.ts';
import { limitBody } from './body.ts';
import { securityHeaders, serveEditor } from './editor.ts';
import { openApiDocument } from './openapi.ts';
import { Problem, problemOf } from './problem.ts';
import { limitRate } from './rate-limit.ts';
import { createRouter, type Route } from './route.ts';
import { type HostTest, sameSiteOnly } from './same-site.ts';
import { serverRoutes } from './server-routes.ts';

interface AppOptions {
  logger: Logger;
  telemetry?: Telemetry;
  /** A server without accounts leaves this out, and every caller may then do everything. */
  identify?: Identify;
  isOwnHost: HostTest;
  rateLimit?: Config['rateLimit'];
  rateLimiter: RateLimiter;
  /** The directory of the built editor. */
  webDir?: string;
}

/** Mounts the modules' routes under `/api`, behind the middleware that every request passes. */
export function createApp(routes: Route[], options: AppOptions): OpenAPIHono {
  const { logger, telemetry, identify, isOwnHost, rateLimit, rateLimiter, webDir } = options;
  const app = new OpenAPIHono();

  if (telemetry) app.use('/api/*', telemetry.traceRequests);
  app.use(logRequests(logger), securityHeaders, sameSiteOnly(isOwnHost));
  app.use(
    '/api/*',
    noStore,
    authenticate(identify ?? (async () => LOCAL_CALLER)),
    limitRate(rateLimit, rateLimiter),
    limitBody(LIMITS.bytes, `A request's body may be ${LIMITS.bytes / 2 ** 20} MB at most.`),
  );
  if (identify) app.use('/api/*', recheckStreams(identify));
  app.route('/api', createRouter([...serverRoutes(() => openApiDocument(app)), ...routes]));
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

/** Responds with 405 if the path has a route for another method, and otherwise with 404. */
function noRoute(app: OpenAPIHono, { req: { method, path } }: Context): Response {
  const hasRoute = (other: string): boolean =>
    app.router.match(other, path)[0].some(([[, route]]) => route.method === other && route.path.startsWith('/api/'));
  const allowed = ['GET', 'POST', 'PUT', 'DELETE'].filter(hasRoute).join(', ');
  if (allowed) return new Problem(405, `${path} takes ${allowed}, not ${method}.`, {}, { Allow: allowed }).toResponse();
  return new Problem(404, `There is nothing at ${path}. /api/openapi.json lists the routes.`).toResponse();
}
