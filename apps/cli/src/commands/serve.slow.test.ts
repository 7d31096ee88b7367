import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, eventsOf, testServer } from '@interlock/api/testing/server';
import { parseConfig } from '@interlock/runtime';
import { eventually, receiver, SHOP, WEBHOOK_SECRET as secret } from '@interlock/test-support/callers';
import { fixture, temporaryDirectory } from '@interlock/test-support/files';
import { COMMAND_FROM_SOURCE, startListener } from '@interlock/test-support/processes';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished } from 'vitest';

async function serverProcess(dataDir, ...flags) {
  const { url, stop } = await startListener([
    ...COMMAND_FROM_SOURCE,
    'serve',
    '--port',
    '0',
    '--data',
    dataDir,
    ...flags,
  ]);
  onTestFinished(() => stop('SIGKILL'));
  return { stop, api: new Client(url) };
}

describe('serve', () => {
  it('finishes a run that was killed between the debit and its record, with one debit', async () => {
    const dataDir = temporaryDirectory();
    const { stop, api: doomed } = await serverProcess(dataDir);
    const document = fixture('transfer');
    Object.assign(document.tools.execute_transfer, { timeoutMs: 600_000 });
    await doomed.send('PUT /sandbox/faults', { execute_transfer: 'timeout' });
    const { id } = await doomed.transfer(await doomed.save(document), 'Send ₹500 to Priya', 'running');
    await expect.poll(async () => (await doomed.send('GET /sandbox')).body.balance, { timeout: 30_000 }).toBe(149_500);
    await expect(testServer({ dataDir })).rejects.toThrow('is in use by another Interlock server');
    await doomed.send('PUT /sandbox/faults', {});
    await stop('SIGKILL');

    const { api } = await testServer({ dataDir });
    const run = await api.until(id, 'succeeded');
    const { transfers } = (await api.send('GET /sandbox')).body;
    expect(transfers).toMatchObject([{ amount: 500, reference: run.output.reference }]);
    const ended = (await eventsOf(await api.stream(id))).find((event) => event.attempts && event.node === 'execute');
    expect(ended.attempts.map(({ port }) => port)).toEqual(['unknown', 'ok']);
  });
});

describe('the webhook', () => {
  it('is not lost by kill -9 right after the run was accepted', async () => {
    const [deaf, working] = [await receiver(() => undefined), await receiver()];
    const dataDir = temporaryDirectory();
    const file = join(dataDir, 'config.json');
    writeFileSync(file, JSON.stringify({ webhook: { url: deaf.url, secret, timeoutMs: 500 } }));
    const { api, stop } = await serverProcess(dataDir, '--config', file);
    const { body: run } = await api.send(`POST /graphs/${await api.save(SHOP)}/runs`, { input: { message: 'Hello' } });
    await stop('SIGKILL');

    await testServer({ dataDir, config: parseConfig({ webhook: { url: working.url, secret } }) });
    const verified = (posted) => posted.map(({ body, headers }) => new Webhook(secret).verify(String(body), headers));
    await eventually(() => expect(verified(working.posted)).toMatchObject([{ data: { runId: run.id } }]));
  });
});
