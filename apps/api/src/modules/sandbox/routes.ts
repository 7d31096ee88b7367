import type { QuotaStore } from '@interlock/runtime';
import { type Sandbox, takesFault } from '@interlock/sandbox';
import { DomainError } from '../../platform/errors.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';

export function sandboxRoutes(sandbox: Sandbox, quotas?: QuotaStore): Route[] {
  const view = async (): Promise<Response> => Response.json(await sandbox.view());

  return [
    route({
      endpoint: 'GET /sandbox',
      operationId: 'getSandbox',
      needs: ['view'],
      summary: "Get the sandbox bank's balance, transfers, messages and faults",
      responses: { 200: described('Sandbox', 'The bank.') },
      handle: view,
    }),

    route({
      endpoint: 'POST /sandbox/reads',
      operationId: 'readSandbox',
      needs: ['view'],
      summary: 'Ask the reads that a simulation may use, which changes nothing',
      body: 'SandboxReads',
      responses: { 200: described('SandboxReplies', 'A reply to each read, in order.') },
      handle: async ({ body }) => Response.json({ replies: await Promise.all(body.reads.map(sandbox.read)) }),
    }),

    route({
      endpoint: 'POST /sandbox/reset',
      operationId: 'resetSandbox',
      needs: ['run'],
      summary: 'Put the sandbox bank back as it opened, and empty the sandbox’s quotas',
      responses: { 200: described('Sandbox', 'The bank afterwards.') },
      handle: async () => {
        await sandbox.reset();
        await quotas?.clear('sandbox');
        return view();
      },
    }),

    route({
      endpoint: 'PUT /sandbox/faults',
      operationId: 'setSandboxFaults',
      needs: ['run'],
      summary: 'Replace the faults that are switched on',
      body: 'SandboxFaults',
      responses: { 200: described('Sandbox', 'The bank afterwards.') },
      problems: { 422: 'There is no such operation or fault.' },
      handle: async ({ body }) => {
        const { operations } = await sandbox.view();
        const unknown = Object.keys(body).filter((operation) => !takesFault(operation));
        if (unknown.length > 0) {
          throw new DomainError(
            'invalid',
            `The sandbox has no operation ${unknown.join(', ')}. It has ${operations.join(', ')}. Name a stand-in as CONNECTION.OPERATION.`,
          );
        }
        await sandbox.setFaults(body);
        return view();
      },
    }),
  ];
}
