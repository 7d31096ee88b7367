import { serve } from '@interlock/api';
import { startBank } from '@interlock/test-support/bank';
import { fixture } from '@interlock/test-support/files';
import { expect, onTestFinished, test } from 'vitest';
import { interlock, newDirectory, write } from '../testing/command.ts';

/** Reads the balance, which takes `amount` of each customer's 3. */
const limited = () => ({
  ...fixture('time/daily-limit'),
  scenarios: [],
  tools: { pay: { effect: 'read', connection: 'bank', operation: 'check_balance' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'paying', kind: 'tool', tool: 'pay' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'paying' },
    { from: 'paying', port: 'ok', to: 'done' },
  ],
  quotas: { daily: { tools: ['pay'], amount: 'amount', by: 'customer', max: 3, windowMs: 3_600_000 } },
});
const input = { amount: 2, customer: 'ana' };

test('live runs of interlock run share a quota', async () => {
  const bank = await startBank();
  onTestFinished(() => bank.close());
  const config = write(JSON.stringify(bank.config), 'config.json');
  const args = [write(JSON.stringify(limited())), '--data', newDirectory(), '--config', config, '--json'];
  const run = async () => JSON.parse((await interlock('run', ...args, '--input', JSON.stringify(input))).stdout);
  expect([await run(), await run()]).toMatchObject([{ status: 'succeeded' }, { problem: { code: 'quota' } }]);
});

test('interlock quotas says what is left', async () => {
  const server = await serve({ port: 0, dataDir: newDirectory() });
  onTestFinished(() => server.close());
  const post = async (path, body) =>
    (await fetch(`${server.url}/api${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
  const { id } = await post('/graphs', { document: limited() });
  await post(`/graphs/${id}/runs`, { input });
  expect(await interlock('quotas', id, '--url', server.url)).toMatchObject({
    status: 0,
    stdout: 'Daily: 3 each in any hour (sandbox)\n  ana: 1 left\n',
  });
});
