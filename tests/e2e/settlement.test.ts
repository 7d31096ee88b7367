import axe from 'axe-core';
import { expect, test } from 'vitest';
import { canvasReady } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { run, sidePanel } from './runs.ts';

const app = setUpApp();

test('an operator records what really happened in a run that ended unknown', async () => {
  const document = await readFixture('transfer');
  Object.assign(document.tools.execute_transfer, { idempotent: false, verify: undefined, timeoutMs: 300 });
  const { id } = await app.api('POST', '/graphs', { document });
  await app.api('PUT', '/sandbox/faults', { execute_transfer: 'timeout' });
  const page = await app.open(`/graphs/${id}`, { reducedMotion: 'reduce' });
  await canvasReady(page);
  await run(page, 'Send ₹500 to Priya');

  const settlement = page.getByRole('region', { name: 'What really happened' });
  const pastRun = sidePanel(page).getByRole('button', { name: /Send ₹500 to Priya.*Unknown/ });
  await expect.poll(() => pastRun.textContent()).toContain('Not settled');
  expect(await settlement.getByRole('button', { name: 'Record' }).isDisabled()).toBe(true);
  const [{ key }] = (await app.api('GET', '/sandbox')).transfers;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await settlement.getByRole('button', { name: 'Copy the key' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(key);
  expect((await sidePanel(page).innerText()).match(/\S+ gave no clear reply/g)).toEqual(['It gave no clear reply']);
  await settlement.getByLabel('Outcome').selectOption('It took effect');
  await settlement.getByLabel('How you know').fill('In the ledger as <b>TXN-0001</b>');
  await page.evaluate(axe.source);
  expect((await page.evaluate(`axe.run('[aria-label="What really happened"]')`)).violations).toEqual([]);
  await settlement.getByRole('button', { name: 'Record' }).click();
  await expect.poll(() => pastRun.textContent()).toContain('Settled');

  await page.reload();
  await expect
    .poll(() => settlement.textContent())
    .toContain('It took effectIn the ledger as <b>TXN-0001</b>Recorded by Local user');

  await page.goto(`${app.url}/runs`);
  await page.getByLabel('Settlement').selectOption('Unknown, not settled');
  await page.getByText('No runs', { exact: true }).waitFor();
  await page.getByLabel('Settlement').selectOption('Unknown, settled');
  await page.getByRole('row', { name: /Send ₹500 to Priya.*Settled: took effect/ }).waitFor();
});
