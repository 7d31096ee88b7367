import { z } from 'zod';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter, pageParameters } from '../../platform/http/schemas.ts';
import type { MoveService } from './service.ts';

const params = idParameter.extend({ version: z.coerce.number().int().min(1).max(1e9) });

const UNRUNNABLE = { 422: 'The version has tools that cannot be reached.' };

export function moveRoutes(moves: MoveService): Route[] {
  return [
    route({
      endpoint: 'GET /graphs/{id}/versions/{version}/moves',
      operationId: 'previewMoves',
      needs: ['view'],
      summary: 'Say which waiting runs of older versions can move to this one, and why the others cannot',
      params,
      query: pageParameters,
      responses: { 200: described('RunMovePage', 'One page, newest first. Nothing is moved.') },
      problems: { 404: 'There is no such version.', ...UNRUNNABLE },
      handle: async ({ params: { id, version }, query }) => Response.json(await moves.preview(id, version, query)),
    }),

    route({
      endpoint: 'POST /graphs/{id}/versions/{version}/moves',
      operationId: 'moveRuns',
      needs: ['publish'],
      summary: 'Move waiting runs to this version',
      params,
      body: 'MoveRequest',
      responses: { 200: described('RunMovePage', 'For each run, whether it moved and, if not, why.') },
      problems: { 404: 'There is no such version, or the graph has no such run.', ...UNRUNNABLE },
      handle: async ({ params: { id, version }, body: { runs, reason }, caller }) =>
        Response.json({ items: await moves.move(id, version, runs, reason, caller) }),
    }),
  ];
}
