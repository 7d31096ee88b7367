import { SHOP } from '@interlock/test-support/callers';
import { describe, expect, it } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { testServer } from '../../testing/server.ts';

/** The paths of the objects in a JSON Schema that list their keys, and take others too. */
function openObjects(schema, path) {
  const own = schema.properties && schema.additionalProperties !== false ? [path] : [];
  const inner = [...Object.entries(schema.properties ?? {}), ...(schema.items ? [['[]', schema.items]] : [])];
  return [...own, ...inner.flatMap(([name, part]) => openObjects(part, `${path}.${name}`))];
}

describe('an unknown key', () => {
  it('is refused by name in the query and the body of every route', async () => {
    const { admin } = await testTeam();
    const { paths, components } = (await admin.send('GET /openapi.json')).body;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { requestBody }]) => ({
        route: `${method.toUpperCase()} ${path.slice('/api'.length).replace(/{\w+}/g, '1')}`,
        body: requestBody?.content['application/json'].schema.$ref.split('/').at(-1),
      })),
    );
    expect(routes.length).toBeGreaterThan(40);
    const refusal = (status) => ({ status, detail: expect.stringContaining('surplus') });
    for (const { route, body } of routes) {
      expect((await admin.send(`${route}?surplus=1`)).body, route).toMatchObject(refusal(400));
      // The body of /mcp is the protocol's, and that of a webhook its provider's.
      if (route.startsWith('GET') || route === 'POST /mcp' || route.startsWith('POST /webhooks/')) continue;
      expect((await admin.send(route, { surplus: 'slow' })).body, route).toMatchObject(refusal(422));
      if (body) expect(openObjects(components.schemas[body], body)).toEqual([]);
    }
  });

  it('gets a suggestion at any depth, and starts nothing', async () => {
    const { api } = await testServer();
    const id = await api.save(SHOP);
    const input = { message: 'buy' };
    const mistakes = [
      [
        `POST /graphs/${id}/runs`,
        { input, budjet: { steps: 1 } },
        '"budjet" is not a known key. Did you mean "budget"?',
      ],
      [
        `POST /graphs/${id}/runs`,
        { input, budget: { tokns: 1 } },
        'budget: "tokns" is not a known key. Did you mean "tokens"?',
      ],
      [`POST /graphs/${id}/runs`, { input: { ...input, mesage: '' } }, 'Did you mean "message"?'],
      [
        `POST /graphs/${id}/versions`,
        { revision: 1, overrides: [{ rule: 'a', reasn: 'b' }] },
        'Did you mean "reason"?',
      ],
      [`POST /graphs/${id}/conversations/1/messages`, { id: '1', txt: 'buy' }, 'Did you mean "text"?'],
      [`POST /graphs/${id}/conversations/1/messages?waitms=1`, { id: '1', text: 'buy' }, 'Did you mean "waitMs"?'],
      ['GET /runs?setled=false', undefined, 'Did you mean "settled"?'],
      ['GET /graphs?colour=red', undefined, 'The known keys are cursor and limit.'],
    ];
    for (const [route, body, detail] of mistakes) expect((await api.send(route, body)).body.detail).toContain(detail);
    expect((await api.send('GET /runs')).body.items).toEqual([]);
  });

  it('gets a short answer although there are very many', async () => {
    const { api } = await testServer();
    const body = Object.fromEntries(Array.from({ length: 50_000 }, (_, index) => [`key${index}`, 1]));
    expect((await api.send('POST /graphs/1/runs', body)).body.detail.length).toBeLessThan(2000);
  });
});
