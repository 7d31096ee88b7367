import { z } from 'zod';
import { abortable } from '../../platform/http/abortable.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter, pageParameters, revisionParameters } from '../../platform/http/schemas.ts';
import type { PublishingService } from './service.ts';

const NO_REVISION = { 404: 'There is no such graph or revision.' };
const NO_VERSION = { 404: 'There is no such graph or version.' };

export function publishingRoutes(publishing: PublishingService): Route[] {
  return [
    route({
      endpoint: 'GET /graphs/{id}/revisions/{revision}/preview',
      operationId: 'previewPublication',
      needs: ['view'],
      summary: 'See whether a revision can be published, and how it differs from the live version',
      params: revisionParameters,
      responses: { 200: described('PublishPreview', 'What publishing would mean.') },
      problems: NO_REVISION,
      handle: async ({ params: { id, revision }, context }) =>
        Response.json(await abortable(context, (signal) => publishing.preview(id, revision, signal))),
    }),

    route({
      endpoint: 'POST /graphs/{id}/versions',
      operationId: 'publishVersion',
      needs: ['publish'],
      summary: 'Publish a revision as the next version, and make it live',
      params: idParameter,
      body: 'PublishRequest',
      responses: { 201: described('Version', 'The version.') },
      problems: {
        ...NO_REVISION,
        409: 'The revision is live already, or `latest` or `replaces` is out of date.',
        422: 'It does not pass the gate; `obstacles` say why.',
      },
      handle: async ({ params: { id }, body, caller, context }) => {
        const published = await abortable(context, (signal) => publishing.publish(id, body, caller, signal));
        const headers = { Location: `/api/graphs/${id}/versions/${published.version}` };
        return Response.json(published, { status: 201, headers });
      },
    }),

    route({
      endpoint: 'GET /graphs/{id}/versions',
      operationId: 'listVersions',
      needs: ['view'],
      summary: 'List the published versions of a graph, the latest first',
      params: idParameter,
      query: pageParameters,
      responses: { 200: described('VersionPage', 'One page.') },
      problems: { 404: 'There is no such graph.' },
      handle: async ({ params, query }) => Response.json(await publishing.list(params.id, query)),
    }),

    route({
      endpoint: 'GET /graphs/{id}/versions/{version}',
      operationId: 'getVersion',
      needs: ['view'],
      summary: 'Get a version with its verdicts, scenario results and sign-offs, also of a deleted graph',
      params: idParameter.extend({ version: z.coerce.number().int() }),
      responses: { 200: described('Version', 'The version.') },
      problems: NO_VERSION,
      handle: async ({ params: { id, version } }) => Response.json(await publishing.version(id, version)),
    }),

    route({
      endpoint: 'PUT /graphs/{id}/live',
      operationId: 'reinstateVersion',
      needs: ['publish'],
      summary: 'Make another published version the live one',
      params: idParameter,
      body: 'LiveRequest',
      responses: { 200: described('Version', 'The version that is live now.') },
      problems: {
        ...NO_VERSION,
        409: 'Someone else changed the live version at the same moment.',
        422: 'Another live graph uses one of its quotas with another limit.',
      },
      handle: async ({ params: { id }, body: { version, reason }, caller }) =>
        Response.json(await publishing.reinstate(id, version, reason, caller)),
    }),

    route({
      endpoint: 'GET /graphs/{id}/revisions/{revision}/sign-offs',
      operationId: 'getReview',
      needs: ['view'],
      summary: 'List the authors of a revision, and the sign-offs that hold for it or have lapsed',
      params: revisionParameters,
      responses: { 200: described('Review', 'Its authors and sign-offs.') },
      problems: NO_REVISION,
      handle: async ({ params: { id, revision } }) => Response.json(await publishing.review(id, revision)),
    }),

    route({
      endpoint: 'POST /graphs/{id}/revisions/{revision}/sign-offs',
      operationId: 'signOff',
      needs: ['publish'],
      summary: 'Sign off a revision, and so every other with its fingerprint and the same wording of its rules',
      params: revisionParameters,
      body: 'SignOffRequest',
      responses: { 201: described('Review', 'Its authors and sign-offs, this one included.') },
      problems: {
        ...NO_REVISION,
        403: 'The caller is a service.',
        409: '`latest` is out of date.',
        422: 'The revision has errors.',
      },
      handle: async ({ params: { id, revision }, body, caller }) =>
        Response.json(await publishing.signOff(id, revision, body, caller), { status: 201 }),
    }),
  ];
}
