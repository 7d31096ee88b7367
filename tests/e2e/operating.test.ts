import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady } from './canvas.ts';
import { button } from './forms.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();

const refund = (question: string, maximum: number): object => ({
  interlock: 1,
  name: 'Refund',
  state: {
    order: { type: 'string', title: 'Order' },
    amount: { type: 'integer', title: 'Amount', default: 10, maximum },
  },
  inputs: ['order', 'amount'],
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', question, timeoutMs: 86_400_000 },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'done' },
  ],
});

async function published(): Promise<string> {
  const { id } = await app.api<{ id: string }>('POST', '/graphs', { document: refund('Refund {{order}}?', 1000) });
  await app.api('POST', `/graphs/${id}/versions`, { revision: 1 });
  return id;
}

test('a schedule is set in the editor, which shows its next runs and refuses a bad one', async () => {
  const page = await app.open(`/graphs/${await published()}`, { locale: 'en-GB' });
  await canvasReady(page);
  const dialog = page.getByRole('dialog');
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Schedules…' }).click();
  await button(dialog, 'Add a schedule').click();
  await dialog.getByLabel('Cron expression').fill('0 9');
  await dialog.getByText('has five fields').waitFor();
  await dialog.getByLabel('Cron expression').fill('30 9 29 2 *');
  await dialog.getByLabel('Time zone').fill('Asia/Kolkata');
  await expect.poll(() => dialog.getByText(/29 Feb \d{4}, 09:30/).count()).toBe(5);
  await button(dialog, 'Save schedule').click();
  await dialog.getByText('is missing').waitFor();
  await dialog.getByLabel('Order').fill('ORD-1');
  await audit(page, 'schedule form');
  await button(dialog, 'Save schedule').click();
  await button(dialog, 'Pause').click();
  await dialog.getByText('Paused').waitFor();
  await audit(page, 'schedules');
});

test('an operator finds a run by its reference, and moves it while its page is open', async () => {
  const id = await published();
  await app.api('POST', `/graphs/${id}/runs`, { input: { order: 'ORD-500', amount: 500 } });
  const run = await app.api<{ id: string }>('POST', `/graphs/${id}/runs`, { input: { order: 'ORD-17' } });
  await app.api('PUT', `/graphs/${id}`, { revision: 1, document: refund('Refund {{order}} in full?', 100) });
  await app.api('POST', `/graphs/${id}/versions`, { revision: 2 });
  const runPage = await app.open(`/graphs/${id}?run=${run.id}`);
  await runPage.getByTitle('It runs version 1.').waitFor();

  const page = await app.open(`/runs?graphId=${id}`, { colorScheme: 'dark' });
  await page.getByLabel('Find by value').fill('ord-17');
  const rows = page.getByRole('table', { name: 'Runs' }).locator('tbody tr');
  await expect
    .poll(() => rows.allTextContents())
    .toEqual([expect.stringContaining('Waits for an answer to “Refund ORD-17?”, until')]);
  await button(page, 'Move runs…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('no longer takes the run’s value').waitFor();
  await audit(page, 'moving runs');
  await button(dialog, 'Move 1 run').click();
  await dialog.getByText('Moved 1 run.').waitFor();

  await runPage.getByTitle('It runs version 2.').waitFor();
  await runPage.getByRole('region', { name: 'This run' }).getByText('Refund ORD-17 in full?').waitFor();
});
