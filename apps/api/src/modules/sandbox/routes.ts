import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Sandbox } from '@interlock/sandbox';
import { needs } from '../../platform/access/needs.ts';
import { DomainError } from '../../platform/errors.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { SCHEMAS } from '../../platform/http/schemas.ts';

export function sandboxRoutes(sandbox: Sandbox): OpenAPIHono {
  const router = createRouter();
  const view = async (): Promise<Response> => Response.json(await sandbox.view());

  router.openapi(
    {
      method: 'get',
      path: '/sandbox',
      operationId: 'getSandbox',
      ...needs('view'),
      summary: "Get the sandbox bank's balance, transfers, messages and faults",
      responses: { 200: described('Sandbox', 'The bank.'), ...problems() },
    },
    view,
  );

  router.openapi(
    {
      method: 'post',
      path: '/sandbox/reset',
      operationId: 'resetSandbox',
      ...needs('run'),
      summary: 'Put the sandbox bank back as it opened',
      responses: { 200: described('Sandbox', 'The bank afterwards.'), ...problems() },
    },
    async () => {
      await sandbox.reset();
      return view();
    },
  );

  router.openapi(
    {
      method: 'put',
      path: '/sandbox/faults',
      operationId: 'setSandboxFaults',
      ...needs('run'),
      summary: 'Replace the faults that are switched on',
      request: { body: requestBody('SandboxFaults') },
      responses: {
        200: described('Sandbox', 'The bank afterwards.'),
        ...problems({ 422: 'There is no such operation or fault.' }),
      },
    },
    async (context) => {
      const faults = await readBody(context, SCHEMAS.SandboxFaults);
      const { operations } = await sandbox.view();
      const unknown = Object.keys(faults).filter((operation) => !operations.includes(operation));
      if (unknown.length > 0) {
        throw new DomainError(
          'invalid',
          `The sandbox has no operation ${unknown.join(', ')}. It has ${operations.join(', ')}.`,
        );
      }
      await sandbox.setFaults(faults);
      return view();
    },
  );

  return router;
}
