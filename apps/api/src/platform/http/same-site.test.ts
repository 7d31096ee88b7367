import { Hono } from 'hono';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { problemOf } from './problem.ts';
import { ownHosts, sameSiteOnly } from './same-site.ts';

/** In process: the names below are only ever header values. */
async function statusOf(headers, { path = '/api/runs', method = 'POST', hosts = ownHosts('127.0.0.1') } = {}) {
  const app = new Hono()
    .use(sameSiteOnly(hosts))
    .all('*', (context) => context.text('passed'))
    .onError((error) => problemOf(error).toResponse());
  return (await app.request(path, { method, headers: { Host: '127.0.0.1:4100', ...headers } })).status;
}

const page = (Origin, site) => ({ Origin, 'Sec-Fetch-Site': site });

describe('a request', () => {
  it.each([
    ['curl', {}],
    ['curl, by name', { Host: 'localhost:4100' }],
    ['curl, by IPv6', { Host: '[::1]:4100' }],
    ['the editor', page('http://127.0.0.1:4100', 'same-origin')],
    ['the address bar', { 'Sec-Fetch-Site': 'none' }],
    ['the editor behind a proxy that rewrites Host', page('http://localhost:5173', 'same-origin')],
    ['the editor behind a proxy that keeps Host', { Host: 'localhost:5173', Origin: 'http://localhost:5173' }],
  ])('passes from %s', async (_from, headers) => {
    expect(await statusOf(headers)).toBe(200);
  });

  it.each([
    ['another site', page('https://other.example', 'cross-site')],
    ['another site in an old browser', { Origin: 'https://other.example' }],
    ["another site's image or form", { 'Sec-Fetch-Site': 'cross-site' }],
    ['another port of this machine', page('http://127.0.0.1:8080', 'same-site')],
    ['another port in an old browser', { Origin: 'http://127.0.0.1:8080' }],
    ['a sandboxed frame or a file', { Origin: 'null' }],
    [
      'a name rebound to this machine',
      { Host: 'other.example:4100', ...page('http://other.example:4100', 'same-origin') },
    ],
    ['a rebound name behind a proxy', page('http://other.example:5173', 'same-origin')],
    ['a name that only begins like ours', { Host: '127.0.0.1.other.example' }],
    ['a name that only ends like ours', { Host: 'notlocalhost' }],
  ])('is refused from %s', async (_from, headers) => {
    expect([await statusOf(headers), await statusOf(headers, { method: 'GET' })]).toEqual([403, 403]);
  });

  it('may follow a link from another site to the editor, but not to the API', async () => {
    const link = { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'document' };
    expect(await statusOf(link, { method: 'GET', path: '/graphs/7' })).toBe(200);
    expect(await statusOf(link, { method: 'GET' })).toBe(403);
  });

  it('may name an address or an allowed host where the server is exposed', async () => {
    const hosts = ownHosts('0.0.0.0', ['Interlock.example']);
    const statuses = ['192.0.2.7:4100', 'interlock.example', 'other.example'].map((Host) =>
      statusOf({ Host }, { hosts }),
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 403]);
    expect(await statusOf({ Host: '192.0.2.7:4100' })).toBe(403);
  });

  it('that is refused changes nothing on a real server', async () => {
    const { api } = await testServer();
    const reply = await api.send('PUT /sandbox/faults', { notify: 'error' }, { Origin: 'https://other.example' });
    expect(reply.status).toBe(403);
    expect((await api.send('GET /sandbox')).body.faults).toEqual({});
  });
});
