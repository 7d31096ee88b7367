import { readdirSync } from 'node:fs';
import { template } from '@interlock/test-support/files';
import { expect, test } from 'vitest';
import { testServer } from './testing/server.ts';

const NAMES = readdirSync(new URL('../../../templates', import.meta.url)).map((file) => file.replace('.json', ''));

/** docs/reference/templates.md says why these keep their warning. */
const WAITING_AFTER_A_READ = ['support-desk', 'transfer', 'transfer-agent', 'transfer-flawed'];

test('every rule of every template is proved or enforced, but for the hole', async () => {
  const { api } = await testServer();
  const open = [];
  for (const name of NAMES) {
    const { body } = await api.send('POST /check', { document: template(name) });
    expect(
      body.diagnostics.map(({ code }) => code),
      name,
    ).toEqual(WAITING_AFTER_A_READ.includes(name) ? ['stale-read'] : []);
    expect(body.rules, name).not.toEqual([]);
    const unproved = body.rules.filter(({ verdict }) => verdict !== 'proved' && verdict !== 'enforced');
    open.push(...unproved.map(({ id, verdict }) => `${name}: ${id} is ${verdict}`));
  }
  expect(open).toEqual(['transfer-flawed: new-payee-otp is broken']);
});
