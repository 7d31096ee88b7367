import { PERMISSIONS } from '@interlock/shared';
import { describe, expect, it } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { withRoutes } from '../../testing/server.ts';
import { isEndpoint } from './authenticate.ts';
import { needOf } from './needs.ts';

/** The app's own routes, whether or not OpenAPI describes them, each with what its first handler declares. */
function needsOf(routes) {
  const wildcards = new Set(routes.filter((route) => !isEndpoint(route)).map(({ path }) => path));
  expect([...wildcards].filter((path) => !['/*', '/api/*'].includes(path))).toEqual([]);
  const declared = new Map();
  for (const { method, path, handler } of routes.filter(isEndpoint)) {
    expect(path).toMatch(/^\/api\//);
    const name = `${method} ${path.slice('/api'.length)}`;
    if (!declared.has(name)) declared.set(name, needOf(handler));
  }
  return [...declared];
}

async function statusOf(client, route) {
  const [method, path] = route.replace('ALL', 'POST').replace(/:\w+/g, '1').split(' ');
  const response = await fetch(`${client.url}/api${path}`, { method, headers: client.credentials });
  await response.body?.cancel();
  return response.status;
}

describe('every route of a server with accounts', () => {
  it('declares a need, and few are open to more than those with a role', async () => {
    const [, served] = await withRoutes(testTeam);
    const routes = needsOf(served);
    const needing = (wanted) =>
      routes
        .filter(([, need]) => need?.includes(wanted))
        .map(([route]) => route)
        .sort();
    expect(routes.filter(([, need]) => !need)).toEqual([]);
    expect(needing('nothing')).toEqual(['GET /health', 'POST /sign-in', 'POST /webhooks/:source']);
    expect(needing('credentials')).toEqual([
      'GET /graph.schema.json',
      'GET /openapi.json',
      'GET /session',
      'POST /sign-out',
      'PUT /password',
    ]);
    // These change nothing.
    expect(needing('view').filter((route) => !route.startsWith('GET'))).toEqual([
      'POST /check',
      'POST /diff',
      'POST /sandbox/reads',
    ]);
    expect(needing('admin')).toEqual(
      routes
        .map(([route]) => route)
        .filter((route) => / \/(people|keys)/.test(route))
        .sort(),
    );
    expect(needing('run').filter((route) => route.includes('/conversation'))).not.toEqual([]);
    expect(Object.fromEntries(routes)).toMatchObject({
      'PUT /graphs/:id': ['edit'],
      'POST /mcp': ['run'],
      'POST /events': ['signal'],
      'POST /graphs/:id/versions': ['publish'],
      'POST /graphs/:id/runs': ['run'],
      'GET /runs/:id/events': ['view', 'run'],
      'POST /runs/:id/interrupts/:interruptId': ['answer'],
    });
  });

  it('gives 401 without credentials, and 403 to each role but those that it declares', async () => {
    const [team, served] = await withRoutes(testTeam);
    const roleSets = [[], ['reviewer'], ...PERMISSIONS.map((role) => [role])];
    const callers = [];
    for (const roles of roleSets) callers.push([roles, await team.person(`only-${roles[0] ?? 'nothing'}`, roles)]);
    for (const role of PERMISSIONS.filter((role) => role !== 'admin'))
      callers.push([[role], await team.service(role, [role])]);
    const forged = (credentials) => ({ url: team.server.url, credentials });
    const strangers = [
      team.nobody,
      forged({ Authorization: 'Bearer ilk_wrong' }),
      forged({ Cookie: 'interlock.session_token=wrong' }),
    ];

    const routes = needsOf(served);
    expect(routes.length).toBeGreaterThan(40);
    // Signing out ends the sessions, so it comes last.
    for (const [route, need] of routes.toSorted(
      ([one], [other]) => one.endsWith('sign-out') - other.endsWith('sign-out'),
    )) {
      for (const stranger of strangers) {
        expect((await statusOf(stranger, route)) === 401, `${route} for a stranger`).toBe(need[0] !== 'nothing');
      }
      for (const [roles, client] of callers) {
        const held = [...roles, ...(['edit', 'publish'].includes(roles[0]) ? ['view'] : []), 'credentials', 'nothing'];
        const status = await statusOf(client, route);
        const isForPeople = route.match(/^POST .*sign-offs$/) && client.credentials.Authorization;
        const expected = !isForPeople && need.some((role) => held.includes(role)) ? 'admitted' : 403;
        expect([401, 403, 429, 500].includes(status) ? status : 'admitted', `${route} for ${roles}`).toBe(expected);
      }
    }
  }, 300_000);

  it('hides even what does not exist from strangers, and has no sign-up', async () => {
    const { nobody, admin } = await testTeam();
    for (const route of ['POST /auth/sign-up/email', 'POST /sign-up']) {
      expect([(await nobody.send(route)).status, (await admin.send(route)).status]).toEqual([401, 404]);
    }
    expect((await nobody.send('GET /graphs')).headers.get('WWW-Authenticate')).toBe('Bearer');
    const { paths } = (await admin.send('GET /openapi.json')).body;
    expect(paths['/api/graphs'].post.security).toEqual([{ apiKey: ['edit'] }, { session: ['edit'] }]);
  });
});
