import { timingSchema } from '@interlock/shared';
import { textFilter } from '../../platform/http/filters.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter, pageParameters } from '../../platform/http/schemas.ts';
import { checkedFirst, upcoming } from './cron.ts';
import type { ScheduleService } from './service.ts';

const NO_SCHEDULE = { 404: 'There is no such schedule.' };
const NO_VIEW = { 403: 'You lack the role `run`, or the role `view`.' };
const REFUSED = {
  ...NO_VIEW,
  409: 'The graph is not published.',
  422: 'The expression or the time zone is bad, or the input does not fit the live version or holds a secret.',
};

export function scheduleRoutes(schedules: ScheduleService): Route[] {
  return [
    route({
      endpoint: 'POST /graphs/{id}/schedules',
      operationId: 'addSchedule',
      needs: ['run'],
      summary: 'Start the live version on a schedule, with you as the starter of its runs',
      params: idParameter,
      body: 'ScheduleRequest',
      responses: { 201: described('Schedule', 'The schedule.') },
      problems: { ...REFUSED, 404: 'There is no such graph.' },
      handle: async ({ params, body, caller }) =>
        Response.json(await schedules.add(params.id, body, caller), { status: 201 }),
    }),

    route({
      endpoint: 'GET /schedules',
      operationId: 'listSchedules',
      needs: ['view'],
      summary: 'List schedules, newest first',
      query: pageParameters.extend({ graphId: textFilter }),
      responses: { 200: described('SchedulePage', 'One page.') },
      handle: async ({ query: { graphId, ...page } }) => Response.json(await schedules.list(graphId, page)),
    }),

    route({
      endpoint: 'GET /schedule-times',
      operationId: 'previewSchedule',
      needs: ['view'],
      summary: 'List the next occurrences of a cron expression',
      query: timingSchema,
      responses: { 200: described('ScheduleTimes', 'The next five, in milliseconds since 1970.') },
      problems: { 422: 'The expression or the time zone is bad.' },
      handle: ({ query }) => Response.json({ next: upcoming(query, checkedFirst(query, Date.now())) }),
    }),

    route({
      endpoint: 'GET /schedules/{id}',
      operationId: 'getSchedule',
      needs: ['view'],
      summary: 'Get a schedule',
      params: idParameter,
      responses: { 200: described('Schedule', 'The schedule.') },
      problems: NO_SCHEDULE,
      handle: async ({ params }) => Response.json(await schedules.get(params.id)),
    }),

    route({
      endpoint: 'PUT /schedules/{id}',
      operationId: 'replaceSchedule',
      needs: ['run'],
      summary: "Change a schedule's timing and input, and become the starter of its runs",
      params: idParameter,
      body: 'ScheduleRequest',
      responses: { 200: described('Schedule', 'The schedule.') },
      problems: { ...REFUSED, ...NO_SCHEDULE },
      handle: async ({ params, body, caller }) => Response.json(await schedules.replace(params.id, body, caller)),
    }),

    route({
      endpoint: 'PUT /schedules/{id}/paused',
      operationId: 'pauseSchedule',
      needs: ['run'],
      summary: 'Pause a schedule, or resume it from now on',
      params: idParameter,
      body: 'SchedulePause',
      responses: { 200: described('Schedule', 'The schedule.') },
      problems: { ...NO_VIEW, ...NO_SCHEDULE },
      handle: async ({ params, body, caller }) =>
        Response.json(await schedules.setPaused(params.id, body.paused, caller)),
    }),

    route({
      endpoint: 'DELETE /schedules/{id}',
      operationId: 'deleteSchedule',
      needs: ['run'],
      summary: 'Delete a schedule',
      params: idParameter,
      responses: { 204: { description: 'It is deleted. The runs that it started go on.' } },
      problems: { ...NO_VIEW, ...NO_SCHEDULE },
      handle: async ({ params, caller }) => {
        await schedules.delete(params.id, caller);
        return new Response(null, { status: 204 });
      },
    }),

    route({
      endpoint: 'GET /schedules/{id}/occurrences',
      operationId: 'listOccurrences',
      needs: ['view'],
      summary: "List what came of a schedule's occurrences, newest first",
      params: idParameter,
      query: pageParameters,
      responses: { 200: described('OccurrencePage', 'One page.') },
      problems: NO_SCHEDULE,
      handle: async ({ params, query }) => Response.json(await schedules.occurrences(params.id, query)),
    }),
  ];
}
