import type { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { callerOf } from '../../platform/access/caller.ts';
import { needs } from '../../platform/access/needs.ts';
import { abortable } from '../../platform/http/abortable.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, pageParameters, revisionParameters, SCHEMAS } from '../../platform/http/schemas.ts';
import type { PublishingService } from './service.ts';

const NO_REVISION = { 404: 'There is no such graph or revision.' };
const NO_VERSION = { 404: 'There is no such graph or version.' };

export function publishingRoutes(publishing: PublishingService): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      ...needs('view'),
      method: 'get',
      path: '/graphs/{id}/revisions/{revision}/preview',
      operationId: 'previewPublication',
      summary: 'See whether a revision can be published, and how it differs from the live version',
      request: { params: revisionParameters },
      responses: { 200: described('PublishPreview', 'What publishing would mean.'), ...problems(NO_REVISION) },
    },
    async (context) => {
      const { id, revision } = context.req.valid('param');
      return Response.json(await abortable(context, (signal) => publishing.preview(id, revision, signal)));
    },
  );

  router.openapi(
    {
      ...needs('publish'),
      method: 'post',
      path: '/graphs/{id}/versions',
      operationId: 'publishVersion',
      summary: 'Publish a revision as the next version, and make it live',
      request: { params: idParameter, body: requestBody('PublishRequest') },
      responses: {
        201: described('Version', 'The version.'),
        ...problems({
          ...NO_REVISION,
          409: 'The revision is live already, or `latest` or `replaces` is out of date.',
          422: 'It does not pass the gate; `obstacles` say why.',
        }),
      },
    },
    async (context) => {
      const request = await readBody(context, SCHEMAS.PublishRequest);
      const { id } = context.req.valid('param');
      const published = await abortable(context, (signal) =>
        publishing.publish(id, request, callerOf(context), signal),
      );
      const headers = { Location: `/api/graphs/${id}/versions/${published.version}` };
      return Response.json(published, { status: 201, headers });
    },
  );

  router.openapi(
    {
      ...needs('view'),
      method: 'get',
      path: '/graphs/{id}/versions',
      operationId: 'listVersions',
      summary: 'List the published versions of a graph, the latest first',
      request: { params: idParameter, query: pageParameters },
      responses: { 200: described('VersionPage', 'One page.'), ...problems({ 404: 'There is no such graph.' }) },
    },
    async ({ req }) => Response.json(await publishing.list(req.valid('param').id, req.valid('query'))),
  );

  router.openapi(
    {
      ...needs('view'),
      method: 'get',
      path: '/graphs/{id}/versions/{version}',
      operationId: 'getVersion',
      summary: 'Get a version with its verdicts, scenario results and sign-offs, also of a deleted graph',
      request: { params: idParameter.extend({ version: z.coerce.number().int() }) },
      responses: { 200: described('Version', 'The version.'), ...problems(NO_VERSION) },
    },
    async ({ req }) => {
      const { id, version } = req.valid('param');
      return Response.json(await publishing.version(id, version));
    },
  );

  router.openapi(
    {
      ...needs('publish'),
      method: 'put',
      path: '/graphs/{id}/live',
      operationId: 'reinstateVersion',
      summary: 'Make another published version the live one',
      request: { params: idParameter, body: requestBody('LiveRequest') },
      responses: {
        200: described('Version', 'The version that is live now.'),
        ...problems({ ...NO_VERSION, 409: 'Someone else changed the live version at the same moment.' }),
      },
    },
    async (context) => {
      const { version, reason } = await readBody(context, SCHEMAS.LiveRequest);
      const { id } = context.req.valid('param');
      return Response.json(await publishing.reinstate(id, version, reason, callerOf(context)));
    },
  );

  router.openapi(
    {
      ...needs('view'),
      method: 'get',
      path: '/graphs/{id}/revisions/{revision}/sign-offs',
      operationId: 'getReview',
      summary: 'List the authors of a revision, and the sign-offs that hold for it or have lapsed',
      request: { params: revisionParameters },
      responses: { 200: described('Review', 'Its authors and sign-offs.'), ...problems(NO_REVISION) },
    },
    async ({ req }) => {
      const { id, revision } = req.valid('param');
      return Response.json(await publishing.review(id, revision));
    },
  );

  router.openapi(
    {
      ...needs('publish'),
      method: 'post',
      path: '/graphs/{id}/revisions/{revision}/sign-offs',
      operationId: 'signOff',
      summary: 'Sign off a revision, and so every other with its fingerprint and the same wording of its rules',
      request: { params: revisionParameters, body: requestBody('SignOffRequest') },
      responses: {
        201: described('Review', 'Its authors and sign-offs, this one included.'),
        ...problems({
          ...NO_REVISION,
          403: 'The caller is a service.',
          409: '`latest` is out of date.',
          422: 'The revision has errors.',
        }),
      },
    },
    async (context) => {
      const request = await readBody(context, SCHEMAS.SignOffRequest);
      const { id, revision } = context.req.valid('param');
      return Response.json(await publishing.signOff(id, revision, request, callerOf(context)), { status: 201 });
    },
  );

  return router;
}
