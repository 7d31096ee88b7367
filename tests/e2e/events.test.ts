import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { sidePanel, timeline } from './runs.ts';

const app = setUpApp();

test('a sandbox run that waits for an event skips one that does not fit, and takes the one sent from the Run panel', async () => {
  const { id } = await app.api('POST', '/graphs', { document: await readFixture('time/rail-calls-back') });
  const page = await app.open(`/graphs/${id}`, { reducedMotion: 'reduce' });
  await canvasReady(page);
  await sidePanel(page).getByRole('tab', { name: 'Run' }).click();
  await sidePanel(page).getByLabel('amount').fill('5');
  await sidePanel(page).getByRole('button', { name: 'Run in Sandbox' }).click();

  const card = sidePanel(page).getByRole('region', { name: 'Waiting for “settlement”' });
  const status = sidePanel(page).getByRole('region', { name: 'This run' }).getByRole('status').first();
  await card.getByLabel('outcome').selectOption('Not set');
  await card.getByRole('button', { name: 'Send event' }).click();
  await card.getByText('An event was skipped.').waitFor();
  expect(await status.textContent()).toBe('Waiting');
  await audit(page, 'a run that waits for an event');

  await card.getByLabel('outcome').selectOption('returned');
  await card.getByRole('button', { name: 'Send event' }).click();
  await expect.poll(() => status.textContent()).toBe('Refused');
  await expect
    .poll(() => timeline(page).textContent())
    .toMatch(/Waits for “settlement” with the key “T”.*Skips an event.*“settlement” arrived/);
});
