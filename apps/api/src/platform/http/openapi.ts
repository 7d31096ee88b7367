import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { closed, describeIssues } from '@interlock/shared';
import type { MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { SECURITY_SCHEMES } from '../access/needs.ts';
import { readBody } from './body.ts';
import { Problem } from './problem.ts';
import { SCHEMAS } from './schemas.ts';

type SchemaName = keyof typeof SCHEMAS;
type Described = { description: string; content: Record<string, { schema: { $ref: string } }> };

const reference = (name: string): string => `#/components/schemas/${name}`;

const NO_KEYS = closed({});

const refuseBody: MiddlewareHandler = async (context, next) => {
  await readBody(context, NO_KEYS);
  await next();
};

/** Makes a route refuse unknown query parameters. If the route declares no body, it also refuses any key in one. */
function withoutUnknownKeys<Route extends RouteConfig>(route: Route): Route {
  const { method, request = {}, middleware = [] } = route;
  const query = closed((request.query as z.ZodObject | undefined)?.shape ?? {});
  const checks = method === 'get' || request.body ? [] : [refuseBody];
  return { ...route, request: { ...request, query }, middleware: [middleware, checks].flat() };
}

/** Creates a router whose routes validate their parameters and appear in the OpenAPI document. */
export function createRouter(): OpenAPIHono {
  const router = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw new Problem(400, describeIssues(result.error, `The request's ${result.target}`));
    },
  });
  const addRoute = router.openapi;
  router.openapi = (route, handler, hook) => addRoute(withoutUnknownKeys(route), handler, hook);
  return router;
}

/**
 * Describes a body by a reference to its schema. This validates nothing: `readBody` does, because it can name the line
 * of a syntax error.
 */
export function described(name: SchemaName, description: string, mediaType = 'application/json'): Described {
  return { description, content: { [mediaType]: { schema: { $ref: reference(name) } } } };
}

export function requestBody(name: SchemaName): Described & { required: true } {
  return { ...described(name, 'JSON of 10 MB at most.'), required: true };
}

/** Describes a route's error responses. `causes` maps a status to the reason for it. */
export function problems(causes: Record<number, string> = {}): RouteConfig['responses'] {
  const all = Object.entries({
    429: 'Too many requests. Try again after `Retry-After` seconds.',
    ...causes,
    default: 'What went wrong.',
  });
  return Object.fromEntries(
    all.map(([status, why]) => [status, described('Problem', why, 'application/problem+json')]),
  );
}

const RUN_NOTICE = {
  summary: 'A run has asked a question, or has ended',
  description: "Posted to the configuration's `webhook.url`, and signed by the Standard Webhooks scheme.",
  requestBody: described('RunNotice', 'It may come twice, or out of order.'),
  responses: { '2XX': { description: 'It is delivered. After anything else it is tried again.' } },
};

export function openApiDocument(app: OpenAPIHono): object {
  // The graph format's schemas are recursive, so they go through zod's own converter, which supports that.
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { uri: reference, io: 'input', unrepresentable: 'any' });
  const components = Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema]);
  const document = app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Interlock', version: '1' } });
  // The generator marks a coerced number as optional, but OpenAPI requires every path parameter.
  for (const operation of Object.values(document.paths ?? {}).flatMap(Object.values)) {
    for (const parameter of operation.parameters ?? []) if (parameter.in === 'path') parameter.required = true;
  }
  return {
    ...document,
    webhooks: { runNotice: { post: RUN_NOTICE } },
    components: { schemas: Object.fromEntries(components), securitySchemes: SECURITY_SCHEMES },
  };
}
