import { z } from 'zod';
import { periodFilters, textFilter } from '../../platform/http/filters.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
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

export function auditRoutes(audit: AuditLog): Route[] {
  return [
    route({
      endpoint: 'GET /audit',
      operationId: 'listAudit',
      needs: ['view'],
      summary: 'List who did what, newest first',
      query,
      responses: { 200: described('AuditPage', 'One page.') },
      handle: async ({ query }) => Response.json(await audit.list(query)),
    }),
  ];
}
