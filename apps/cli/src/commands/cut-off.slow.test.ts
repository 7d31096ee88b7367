import { loopbackBank, payingGraph, SEND } from '@interlock/test-support/payments';
import { expect, test } from 'vitest';
import { interlock, newDirectory, start, write } from '../testing/command.ts';

test('runs lists a run whose answer was killed in mid-payment, with the command that takes it up', async () => {
  const bank = await loopbackBank(() => ({ status: 'hang' }));
  const config = write(JSON.stringify(bank.config), 'interlock.config.json');
  const graph = payingGraph(
    [{ id: 'review', kind: 'interrupt', question: 'Pay?' }, SEND],
    ['start.next review', 'review.approved send', 'send.ok paid', 'send.unknown unsure'],
  );
  const data = ['--data', newDirectory()];
  const waiting = await interlock('run', write(JSON.stringify(graph)), '--config', config, '--json', ...data);
  const { id, interrupts } = JSON.parse(waiting.stdout);
  const { child, ended } = start(['answer', id, interrupts[0].id, 'approved', ...data]);
  await expect.poll(() => bank.debits, { timeout: 60_000 }).toHaveLength(1);
  child.kill('SIGKILL');
  await ended;

  expect((await interlock('runs', ...data)).stdout).toMatch(
    new RegExp(`cut off.*Send money.*amount 500.*interlock answer ${id} --data`, 's'),
  );
  expect((await interlock('answer', id, ...data)).stdout).toContain('may or may not have been done');
  expect(bank.debits).toHaveLength(1);
});
