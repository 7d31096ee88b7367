import type { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { needs } from '../../platform/access/needs.ts';
import { periodFilters, textFilter } from '../../platform/http/filters.ts';
import { createRouter, described, problems } from '../../platform/http/openapi.ts';
import { pageParameters } from '../../platform/http/schemas.ts';
import type { AuditLog } from './store.ts';

const query = pageParameters.extend({
  action: textFilter,
  graphId: textFilter,
  version: z.coerce.number().int().min(1).optional(),
  runId: textFilter,
  who: textFilter.describe('The id of a person or a service.'),
  ...periodFilters,
});

export function auditRoutes(audit: AuditLog): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'get',
      path: '/audit',
      operationId: 'listAudit',
      ...needs('view'),
      summary: 'List who did what, newest first',
      request: { query },
      responses: { 200: described('AuditPage', 'One page.'), ...problems() },
    },
    async ({ req }) => Response.json(await audit.list(req.valid('query'))),
  );

  return router;
}
