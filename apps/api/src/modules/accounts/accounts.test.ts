import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPostgres } from '@interlock/runtime/testing/postgres';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { emailOf, PASSWORD, signIn, testTeam } from '../../testing/accounts.ts';
import { Client, testServer } from '../../testing/server.ts';
import { SESSION_SECONDS } from './sessions.ts';
import { ATTEMPT_WINDOW_MS } from './throttle.ts';

const attempt = (client, name, password, headers?) =>
  client.send('POST /sign-in', { email: emailOf(name), password }, headers);
const whoAmI = async (client) => (await client.send('GET /session')).status;
const actionsOf = async (client) => (await client.send('GET /audit')).body.items.map(({ action }) => action).reverse();

function skipAhead(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
  onTestFinished(() => vi.useRealTimers());
}

describe('a server', () => {
  it('has accounts on any address but loopback, without being asked', async () => {
    const { server } = await testServer({ host: '0.0.0.0' });
    expect(server.needsAdmin).toBe(true);
    expect(await whoAmI(new Client(server.url.replace('0.0.0.0', '127.0.0.1')))).toBe(401);
    await server.close();
    expect((await (await testServer()).api.send('GET /session')).body.kind).toBe('local');
  });
});

describe('a session', () => {
  it('is a cookie that scripts cannot read, which outlives a restart but not a sign-out', async () => {
    const { nobody, admin, server, dataDir } = await testTeam();
    const { headers, body } = await nobody.send('POST /sign-in', { email: ' Admin@Example.com ', password: PASSWORD });
    expect(body).toMatchObject({ name: 'admin', kind: 'person' });
    expect(headers.get('Set-Cookie')).toMatch(/^interlock\.session_token=.*HttpOnly; SameSite=Lax$/);
    await server.close();
    const again = new Client((await testServer({ auth: true, dataDir })).server.url, admin.credentials);
    expect(await whoAmI(again)).toBe(200);
    await again.send('POST /sign-out');
    expect(await whoAmI(again)).toBe(401);
  });

  it('expires', async () => {
    const { admin } = await testTeam();
    skipAhead(SESSION_SECONDS * 1000);
    expect(await whoAmI(admin)).toBe(401);
  });

  it('has a secure cookie behind an HTTPS proxy, whose pages may call', async () => {
    const { nobody, admin } = await testTeam({ auth: false, publicUrl: new URL('https://interlock.example.com') });
    const page = { Origin: 'https://interlock.example.com', 'Sec-Fetch-Site': 'same-origin' };
    expect((await attempt(nobody, 'admin', PASSWORD, page)).headers.get('Set-Cookie')).toMatch(/^__Secure-.*; Secure/);
    expect([await whoAmI(nobody), await whoAmI(admin)]).toEqual([401, 200]);
  });
});

describe('signing in', () => {
  it('says the same of an unknown email and a wrong password', async () => {
    const { nobody } = await testTeam();
    const { body } = await attempt(nobody, 'admin', 'wrong');
    expect(body.status).toBe(401);
    expect((await attempt(nobody, 'stranger', PASSWORD)).body).toEqual(body);
    expect((await attempt(nobody, 'admin', 'x'.repeat(5000))).status).toBe(413);
  });

  it('takes five wrong passwords from one address, even at once, and then none for a while', async () => {
    const { nobody } = await testTeam({ publicUrl: new URL('http://interlock.example.com') });
    const from = (client) => ({ 'X-Forwarded-For': `${Math.random()}, ${client}` });
    const guesses = await Promise.all(
      Array.from({ length: 7 }, () => attempt(nobody, 'admin', 'wrong', from('192.0.2.1'))),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
    const { status, headers } = await attempt(nobody, 'admin', PASSWORD, from('192.0.2.1'));
    expect([status, Number(headers.get('Retry-After')) > 600]).toEqual([429, true]);
    expect((await attempt(nobody, 'admin', PASSWORD, from('192.0.2.2'))).status).toBe(200);
    skipAhead(ATTEMPT_WINDOW_MS);
    expect((await attempt(nobody, 'admin', PASSWORD, from('192.0.2.1'))).status).toBe(200);
  });
});

describe('an admin', () => {
  it('changes roles, resets a password and disables, each at once and on the record', async () => {
    const { admin, person, nobody } = await testTeam();
    const clerk = await person('clerk', ['view']);
    const change = (body) => admin.send(`PUT /people/${clerk.id}`, body);
    await change({ roles: ['run', ' risk_officer '] });
    expect((await clerk.send('GET /session')).body.roles).toEqual(['run', 'risk_officer']);
    expect((await change({ password: 'short' })).body.detail).toContain('at least 12');
    await change({ password: 'another long password' });
    expect(await whoAmI(clerk)).toBe(401);
    const back = await signIn(nobody.url, 'clerk', 'another long password');
    await change({ disabled: true });
    expect([await whoAmI(back), (await attempt(nobody, 'clerk', 'another long password')).status]).toEqual([401, 403]);

    const twin = { name: 'Twin', email: 'CLERK@example.com', password: PASSWORD, roles: [] };
    expect((await admin.send('POST /people', twin)).status).toBe(409);
    expect(await actionsOf(admin)).toEqual([
      'person.added',
      'person.added',
      'roles.changed',
      'password.changed',
      'person.disabled',
    ]);
  });

  it('is always left, even where two step down at once', async () => {
    const { admin, person } = await testTeam();
    expect((await admin.send(`PUT /people/${admin.id}`, { disabled: true })).body.detail).toContain('last admin');
    const both = [admin, await person('deputy', ['admin'])];
    const replies = await Promise.all(both.map((one) => one.send(`PUT /people/${one.id}`, { roles: [] })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('changes their own password with the current one, which ends their other sessions', async () => {
    const { admin } = await testTeam();
    const change = (current) => admin.send('PUT /password', { current, password: 'another long password' });
    expect((await change('wrong')).status).toBe(422);
    const { headers } = await change(PASSWORD);
    const renewed = new Client(admin.url, { Cookie: headers.get('Set-Cookie').split(';')[0] });
    expect([await whoAmI(admin), await whoAmI(renewed)]).toEqual([401, 200]);
  });
});

describe('an API key', () => {
  // It reads SQLite's files.
  it.skipIf(onPostgres)('is shown once, kept nowhere, and never an admin', async () => {
    const { admin, service, dataDir } = await testTeam();
    const app = await service('app', ['run']);
    const key = app.credentials.Authorization.slice('Bearer '.length);
    expect((await app.send('GET /session')).body).toMatchObject({ kind: 'service', roles: ['run'], madeBy: admin.id });
    const stored = readdirSync(dataDir)
      .filter((name) => name.startsWith('graphs.db'))
      .map((name) => readFileSync(join(dataDir, name), 'latin1'));
    const everything = stored.join() + JSON.stringify((await admin.send('GET /keys')).body);
    expect([key.slice(0, 10), key, PASSWORD].map((text) => everything.includes(text))).toEqual([true, false, false]);
    expect((await admin.send('POST /keys', { name: 'root', roles: ['admin'] })).status).toBe(422);
  });
});
