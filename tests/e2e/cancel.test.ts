import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { canvasReady } from './canvas.ts';
import { setUpApp } from './harness.ts';
import { cardState, run, sidePanel, timeline } from './runs.ts';

const app = setUpApp();

async function openGraph(document) {
  const { id } = await app.api('POST', '/graphs', { document });
  const page = await app.open(`/graphs/${id}`, { reducedMotion: 'reduce' });
  await canvasReady(page);
  return page;
}

const linesIn = (area) => area.getByRole('list', { name: 'What was done' }).getByRole('listitem').allTextContents();

test('a transfer that is cancelled while its debit hangs shows that the money moved, and is settled on the runs page', async () => {
  const document = JSON.parse(await readFile(new URL('../../templates/transfer.json', import.meta.url), 'utf8'));
  // With this fault the sandbox bank debits, and never answers.
  await app.api('PUT', '/sandbox/faults', { execute_transfer: 'timeout' });
  const page = await openGraph(document);
  await run(page, 'Send ₹500 to Priya');
  const debits = async () => (await app.api('GET', '/sandbox')).transfers.map(({ amount }) => amount);
  await expect.poll(debits).toEqual([500]);

  const panel = sidePanel(page).getByRole('region', { name: 'This run' });
  await panel.getByRole('button', { name: 'Cancel run' }).click();
  await panel.getByText('A call that was already sent may still take effect').waitFor();
  await expect.poll(() => panel.getByRole('status').first().textContent()).toBe('Unknown · was cancelled');
  const story = ['Execute transfer was done (amount 500, beneficiary Priya).', 'Then the run was cancelled.'];
  expect(await linesIn(panel)).toEqual(story);
  await expect.poll(() => cardState(page, 'execute')).toBe('done');
  expect(await timeline(page).getByRole('listitem').last().textContent()).toMatch(/^Execute transfer.*ok.*Run:Unknown/);

  await page.goto(`${app.url}/runs`);
  await page.getByText('1 run ended unknown and is not settled.').waitFor();
  await page.getByRole('button', { name: 'Show it' }).click();
  const row = page.getByRole('row', { name: /Send ₹500 to Priya.*Unknown · was cancelled/ });
  await expect.poll(() => linesIn(row)).toEqual(story);
  await page.evaluate(axe.source);
  expect((await page.evaluate(`axe.run('main')`)).violations).toEqual([]);

  await row.getByRole('button', { name: 'Settle…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Settle this run' });
  expect(await dialog.textContent()).toContain('Nothing is in doubt');
  await dialog.getByLabel('Outcome').selectOption('It took effect');
  await dialog.getByLabel('How you know').fill('It is on the statement');
  await dialog.getByRole('button', { name: 'Record' }).click();

  await page.getByText('No runs', { exact: true }).waitFor();
  const { items } = await app.api('GET', '/runs?settled=true');
  expect(items).toMatchObject([
    { cause: 'cancelled', settlement: { outcome: 'happened', note: 'It is on the statement' } },
  ]);
  expect(await debits()).toEqual([500]);
});
