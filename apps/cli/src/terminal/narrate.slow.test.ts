import { loopbackBank, paysThenFails } from '@interlock/test-support/payments';
import { expect, test } from 'vitest';
import { interlock, newDirectory, write } from '../testing/command.ts';

test('run says what a run that ended unknown has done, before the reply of its graph', async () => {
  const config = write(JSON.stringify((await loopbackBank()).config), 'interlock.config.json');
  const command = ['run', write(JSON.stringify(paysThenFails())), '--config', config, '--data', newDirectory()];
  const { status, stdout } = await interlock(...command);
  expect(status).toBe(1);
  expect(stdout.trimEnd().split('\n')).toEqual([
    '✗ unknown · failed',
    '  Send money was done (amount 500).',
    '  Then the run failed.',
    "  the graph's reply: Sorry, nothing was sent.",
    '  Do not run it again before you have checked what took effect.',
  ]);
  expect(JSON.parse((await interlock(...command, '--json')).stdout)).toMatchObject({
    cause: 'failed',
    effects: [{ tool: 'pay', outcome: 'ok' }],
  });
});

test('test says what was done in a scenario that expected a plain failure', async () => {
  const scenarios = [{ name: 'Fails', replies: { send: [{ port: 'ok', value: {} }] }, expect: { status: 'failed' } }];
  const { status, stdout } = await interlock('test', write(JSON.stringify({ ...paysThenFails(), scenarios })));
  expect([status, stdout]).toEqual([1, expect.stringContaining('Send money was done (amount 500).')]);
});
