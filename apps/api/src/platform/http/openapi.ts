import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { SECURITY_SCHEMES } from '../access/needs.ts';
import { SCHEMAS, type SchemaName } from './schemas.ts';

type Described = { description: string; content: Record<string, { schema: { $ref: string } }> };

const reference = (name: string): string => `#/components/schemas/${name}`;

/**
 * Describes a body by a reference to its schema. This validates nothing: `readBody` does, because it can name the line
 * of a syntax error.
 */
export function described(name: SchemaName, description: string, mediaType = 'application/json'): Described {
  return { description, content: { [mediaType]: { schema: { $ref: reference(name) } } } };
}

/** Describes a route's error responses. `causes` maps a status to the reason for it. */
export function problemResponses(causes: Record<number, string> = {}): RouteConfig['responses'] {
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
