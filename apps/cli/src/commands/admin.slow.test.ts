import { emailOf, PASSWORD, signIn, testTeam } from '@interlock/api/testing/accounts';
import { Client } from '@interlock/api/testing/server';
import { describe, expect, test } from 'vitest';
import { AT_A_TERMINAL, newDirectory, start } from '../testing/command.ts';

function makeAdmin(data, input) {
  const { child, ended } = start(['admin', emailOf('admin'), '--data', data]);
  child.stdin.end(input);
  return ended;
}

describe('interlock admin', () => {
  test('makes the first admin of a running server, from a password as a file has it', async () => {
    const data = newDirectory();
    const server = start(['serve', '--auth', '--port', '0', '--data', data]);
    const [url] = await server.shows(/http:\S+(?=\s[\s\S]*Nobody can sign in yet)/);
    expect((await new Client(url).send('GET /graphs')).status).toBe(401);
    expect(await makeAdmin(data, 'short\n')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('at least 12'),
    });
    expect((await makeAdmin(data, `\uFEFF${PASSWORD}\r\n`)).status).toBe(0);
    expect((await (await signIn(url, 'admin')).send('GET /people')).body.items).toHaveLength(1);
  });

  test('lets a disabled person back in, with a password typed twice and never shown', async () => {
    const { admin, person, dataDir } = await testTeam();
    await admin.send(`PUT /people/${(await person('clerk', ['view'])).id}`, { disabled: true });
    const { reply, ended } = start(['admin', emailOf('clerk'), '--data', dataDir], AT_A_TERMINAL);
    await reply(/Password: /, 'typed at a terminal\r');
    await reply(/Once more: /, 'typed at a terminal\r');
    const { status, stdout, stderr } = await ended;
    expect([status, `${stdout}${stderr}`.includes('typed')]).toEqual([0, false]);
    const clerk = await signIn(admin.url, 'clerk', 'typed at a terminal');
    expect((await clerk.send('GET /session')).body.roles).toEqual(['view', 'admin']);
  });
});
