import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseConfig } from '@interlock/runtime';
import { eventually, receiver, SHOP, WEBHOOK_SECRET } from '@interlock/test-support/callers';
import { expect, it, onTestFinished } from 'vitest';
import { testServer } from '../../testing/server.ts';

const ADAPTER = fileURLToPath(new URL('../../../../../examples/chat-channel/server.js', import.meta.url));

it('the SMS example takes a user through a confirmation, and texts what a reviewer decided', async () => {
  // The first SMS that it is asked to send fails.
  const provider = await receiver((count) => [count === 1 ? 500 : 201]);
  const config = parseConfig({ webhook: { url: provider.url, secret: WEBHOOK_SECRET, backoffMs: [0] } });
  const { api } = await testServer({ config });
  const env = { INTERLOCK_URL: api.url, GRAPH_ID: await api.save(SHOP), PORT: '0', WEBHOOK_SECRET };
  const adapter = spawn(process.execPath, [ADAPTER], { env: { ...env, SMS_TOKEN: 't', SMS_SEND_URL: provider.url } });
  onTestFinished(() => void adapter.kill());
  const [url] = /http:\S+/.exec(await once(adapter.stdout, 'data'));
  // Each needs the other's port.
  config.webhook.url = `${url}/webhook`;

  const sms = (MessageSid, Body, token = 't') =>
    fetch(`${url}/sms`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: new URLSearchParams({ From: '+15550100', MessageSid, Body }),
    });
  const reply = async (...message) => (await sms(...message)).text();
  expect((await sms('0', 'buy', 'wrong')).status).toBe(401);
  expect((await fetch(`${url}/webhook`, { method: 'POST', body: '{}' })).status).toBe(401);

  expect(await reply('1', '₹5 & more')).toMatch(/^Heard ₹5 & more\.\nWhat else\?\nStop: reply #\w{8}$/);
  const [, yes] = /^Buy it\?\nprice: 40\nYes: reply (#\w{8})\nNo: reply #\w{8}$/.exec(await reply('2', 'buy'));
  expect(await reply('3', 'yes')).toMatch(/^Please pick one of the choices\.\nBuy it\?\nprice: 40/);
  expect(await reply('4', ` ${yes.toLowerCase()} `)).toBe('A reviewer will look at this, and we will text you.');

  const [run] = (await api.send('GET /runs')).body.items;
  await api.answer(await api.until(run.id, 'waiting'));
  await eventually(() => expect(provider.posted).toHaveLength(2));
  expect(Object.fromEntries(new URLSearchParams(provider.posted[1].body.toString()))).toEqual({
    To: '+15550100',
    Body: 'Bought.',
  });
});
