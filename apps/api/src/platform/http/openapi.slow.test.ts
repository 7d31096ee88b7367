import { parseConfig } from '@interlock/runtime';
import { eventually, receiver, SHOP, WEBHOOK_SECRET } from '@interlock/test-support/callers';
import { fixture } from '@interlock/test-support/files';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { emailOf, PASSWORD, testTeam } from '../../testing/accounts.ts';
import { eventsOf, withRoutes } from '../../testing/server.ts';
import { isEndpoint } from '../access/authenticate.ts';

/** The least that the solver can be given. */
const BRIEF = {
  ...SHOP,
  nodes: [SHOP.nodes[0], SHOP.nodes.at(-1)],
  edges: [{ from: 'start', port: 'next', to: 'done' }],
};

/** A server with accounts, which has every route. */
async function described(options) {
  const team = await testTeam(options);
  const { body: document } = await team.admin.send('GET /openapi.json');
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method: method.toUpperCase(), path, ...operation })),
  );
  return { team, document, operations };
}

describe('the OpenAPI document', () => {
  it('is valid OpenAPI 3.1, and every reference in it leads somewhere', async () => {
    const { document, operations } = await described();
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    for (const [, reference] of JSON.stringify(document).matchAll(/"\$ref":"([^"]*)"/g)) {
      expect(document).toHaveProperty(reference.split('/').slice(1));
    }
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  });

  it('has every route of the app, and no other', async () => {
    const [{ operations }, routes] = await withRoutes(described);
    const served = routes.filter(isEndpoint);
    expect(new Set(operations.map(({ method, path }) => `${method} ${path}`))).toEqual(
      new Set(served.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`)),
    );
  });

  it('fits what the server really answers, streams and posts', { timeout: 180_000 }, async () => {
    const hook = await receiver();
    const config = parseConfig({ webhook: { url: hook.url, secret: WEBHOOK_SECRET } });
    const { team, document, operations } = await described({ config, retainDays: 30 });
    const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(
      { components: document.components },
      'api',
    );
    const fit = (schema, value, what) => {
      const fits = schema.$ref ? ajv.getSchema(`api${schema.$ref}`) : ajv.compile(schema);
      expect(fits(value) || fits.errors, what).toBe(true);
    };

    const values = { revision: 1, version: 1, conversation: 'one', name: 'bank' };
    const ids = {};
    /** Takes a path as the document has it, and holds the request and the response to their schemas. */
    async function send(route, body, client = team.admin) {
      const { method, path, responses, requestBody } = operations.find(
        (one) => `${one.method} ${one.path}` === route.replace(' ', ' /api'),
      );
      const filled = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? ids[path.split('/')[2]]);
      const response = await fetch(client.url + filled, {
        method,
        body: JSON.stringify(body),
        headers: client.credentials,
      });
      const what = `${route} ${response.status}`;
      const declared = responses[response.status] ?? (response.ok ? undefined : responses.default);
      const type = response.headers.get('Content-Type')?.split(';')[0];
      expect(type ? Object.keys(declared?.content ?? {}) : [declared && type], what).toContain(type);
      if (body && response.ok) fit(requestBody.content['application/json'].schema, body, `The request of ${what}`);
      if (type === 'text/event-stream')
        for (const event of await eventsOf(response)) fit(declared.content[type].schema, event, what);
      if (!type?.endsWith('json')) return { status: response.status };
      const answer = await response.json();
      fit(declared.content[type].schema, answer, what);
      return { status: response.status, answer };
    }
    async function ok(...request) {
      const { status, answer } = await send(...request);
      expect(status, `${request[0]}: ${answer?.detail}`).toBeLessThan(300);
      return answer;
    }

    ids.graphs = (await ok('POST /graphs', { document: SHOP })).id;
    await ok('PUT /graphs/{id}', { revision: 1, document: SHOP });
    await ok('POST /graphs/{id}/revisions/{revision}/sign-offs', { note: 'Read' });
    await ok('POST /graphs/{id}/versions', { revision: 1 });
    await ok('PUT /graphs/{id}/live', { version: 1 });
    await ok('POST /graphs/{id}/revisions/{revision}/restore', { latest: 2 });
    await ok('POST /check', { document: { ...SHOP, edges: [] } });
    await ok('POST /cover', { document: BRIEF });
    await ok('POST /diff', { old: BRIEF, new: { ...BRIEF, name: 'Other' } });
    await ok('POST /trials', { document: SHOP, scenario: { name: 'Hello', input: { message: 'Hello' } } });
    await ok('PUT /sandbox/faults', {});
    await ok('POST /sandbox/reads', { reads: [{ operation: 'check_payee', args: { beneficiary: 'Priya' } }] });
    await ok('POST /sandbox/reset');
    await ok('POST /people', { name: 'viewer', email: emailOf('viewer'), password: PASSWORD, roles: ['view'] });
    await ok('POST /sign-in', { email: emailOf('viewer'), password: PASSWORD });
    ids.keys = (await ok('POST /keys', { name: 'shop', roles: ['run'] })).id;
    await ok('DELETE /keys/{id}');
    ids.runs = (await ok('POST /graphs/{id}/conversations/{conversation}/messages', { id: '1', text: 'buy' })).run.id;
    await ok('GET /runs/{id}/conversation');
    await ok('POST /runs/{id}/cancel');

    const transfer = await team.admin.save(fixture('transfer'));
    const shop = ids.graphs;
    ids.graphs = transfer;
    ids.runs = (
      await ok('POST /graphs/{id}/runs', { input: { message: 'Send ₹75,000 to Priya' }, budget: { ms: 600_000 } })
    ).id;
    ids.graphs = shop;
    values.interruptId = (await team.admin.until(ids.runs, 'waiting')).interrupts[0].id;
    const reviewer = await team.person('reviewer', ['answer', 'reviewer']);
    expect((await ok('GET /inbox', undefined, reviewer)).items).toHaveLength(1);
    await ok('POST /runs/{id}/interrupts/{interruptId}', { port: 'approved' }, reviewer);
    await team.admin.until(ids.runs, 'succeeded');

    // Everything that can be read, and then the problem that each route has for a stranger.
    const routes = operations.map(({ method, path }) => `${method} ${path.slice('/api'.length)}`);
    for (const route of routes.filter((one) => one.startsWith('GET')))
      expect((await send(route)).status, route).toBeLessThan(500);
    for (const route of routes) await send(route, undefined, team.nobody);
    await ok('DELETE /graphs/{id}');

    await eventually(() => expect(hook.posted).toHaveLength(4));
    const notice = document.webhooks.runNotice.post.requestBody.content['application/json'].schema;
    for (const { body } of hook.posted) fit(notice, JSON.parse(body), 'A webhook');
  });
});
