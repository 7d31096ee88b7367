import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { type Caller, closed, describeIssues } from '@interlock/shared';
import type { Context, MiddlewareHandler } from 'hono';
import type { z } from 'zod';
import { callerOf } from '../access/caller.ts';
import { guard, type Need, securityFor } from '../access/needs.ts';
import { readBody } from './body.ts';
import { described, problemResponses } from './openapi.ts';
import { Problem } from './problem.ts';
import { SCHEMAS, type SchemaName } from './schemas.ts';

/** A request whose caller has the route's permission, and whose parts fit the route's schemas. */
interface ValidRequest<Params, Query, Headers, Body> {
  params: Params;
  query: Query;
  headers: Headers;
  body: Body;
  /** A route that needs `nothing` has no caller, and reading this there throws. */
  caller: Caller;
  /** When the request arrived, which may be long before its body did. */
  arrivedAt: number;
  context: Context;
}

interface Definition<Params, Query, Headers, Body extends SchemaName> {
  /** The method, and the path under `/api`. */
  endpoint: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
  operationId: string;
  needs: Need;
  summary: string;
  /** Runs after the permission is checked, and before anything is validated. */
  middleware?: MiddlewareHandler;
  params?: z.ZodObject & z.ZodType<Params>;
  query?: z.ZodObject & z.ZodType<Query>;
  headers?: z.ZodObject & z.ZodType<Headers>;
  body?: Body;
  /** The handler reads the body itself, so `body` only describes it. */
  readsOwnBody?: true;
  responses: RouteConfig['responses'];
  /** Maps each error status to the reason for it. A route that cannot fail has `false`. */
  problems?: Record<number, string> | false;
  handle(request: ValidRequest<Params, Query, Headers, z.output<(typeof SCHEMAS)[Body]>>): Response | Promise<Response>;
}

export type Route = Definition<unknown, unknown, unknown, SchemaName>;

/** Defines a route. It exists to give `handle` the types of the schemas beside it. */
export const route = <Params, Query, Headers, Body extends SchemaName = never>(
  definition: Definition<Params, Query, Headers, Body>,
): Route => definition as Route;

const NO_KEYS = closed({});

/** Creates a router that checks each route's permission, validates its requests, and describes it in OpenAPI. */
export function createRouter(routes: Route[]): OpenAPIHono {
  const router = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw new Problem(400, describeIssues(result.error, `The request's ${result.target}`));
    },
  });
  for (const route of routes) router.openapi(configOf(route), (context) => respond(route, context));
  return router;
}

/** Makes every route refuse unknown query parameters. One that declares no body also refuses any key in a body. */
function configOf(route: Route): RouteConfig {
  const { endpoint, operationId, needs, summary, params, query, headers, body, responses, problems } = route;
  const [method, path] = endpoint.split(' ') as [string, string];
  const middleware = [guard(...needs)];
  if (route.middleware) middleware.push(route.middleware);
  if (method !== 'GET' && !body) middleware.push((context, next) => readBody(context, NO_KEYS).then(next));
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path,
    operationId,
    middleware,
    security: securityFor(needs),
    summary,
    request: {
      params,
      query: closed(query?.shape ?? {}),
      headers,
      body: body && { ...described(body, 'JSON of 10 MB at most.'), required: true },
    },
    responses: { ...responses, ...(problems !== false && problemResponses(problems)) },
  };
}

async function respond({ body, readsOwnBody, handle }: Route, context: Context): Promise<Response> {
  const arrivedAt = Date.now();
  const valid = (part: 'param' | 'query' | 'header'): unknown => context.req.valid(part as never);
  return handle({
    params: valid('param'),
    query: valid('query'),
    headers: valid('header'),
    body: body && !readsOwnBody ? await readBody<unknown>(context, SCHEMAS[body]) : undefined,
    get caller() {
      return callerOf(context);
    },
    arrivedAt,
    context,
  } as Parameters<Route['handle']>[0]);
}
