import { setImmediate } from 'node:timers/promises';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Runtime } from '@interlock/runtime';
import type { RunEvent, RunSummary, Traffic } from '@interlock/shared';
import { z } from 'zod';
import { needs } from '../../platform/access/index.ts';
import { periodFilters, settledFilter, statusFilter } from '../../platform/http/filters.ts';
import { createRouter, described, problems } from '../../platform/http/openapi.ts';
import { idParameter } from '../../platform/http/schemas.ts';
import { Tally } from './traffic.ts';

const query = z.object({
  status: statusFilter,
  settled: settledFilter,
  ...periodFilters,
  limit: z.coerce.number().int().min(1).max(1000).default(200).describe('How many of the newest runs to count.'),
});

export function trafficRoutes(runtime: Runtime): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      ...needs('view'),
      method: 'get',
      path: '/graphs/{id}/traffic',
      operationId: 'getTraffic',
      summary: 'Count how often the newest runs of a graph took each edge, and where their time went',
      request: { params: idParameter, query },
      responses: { 200: described('Traffic', 'The sums.'), ...problems() },
    },
    async ({ req }) => {
      const { items, next } = await runtime.list({ graphId: req.valid('param').id, ...req.valid('query') });
      return Response.json({ ...(await trafficOf(runtime, items, req.raw.signal)), more: next !== undefined });
    },
  );

  return router;
}

async function trafficOf(runtime: Runtime, runs: RunSummary[], signal: AbortSignal): Promise<Omit<Traffic, 'more'>> {
  const tally = new Tally();
  for (const { id } of runs) {
    // Real runs share this thread.
    await setImmediate();
    if (signal.aborted) break;
    const events: RunEvent[] = [];
    for await (const event of runtime.events(id, { follow: false })) events.push(event);
    tally.add(events, Date.now());
  }
  const revisions = [...new Set(runs.map(({ revision }) => revision))].sort((a, b) => b - a);
  return { runs: runs.length, revisions, ...tally.totals() };
}
