import { expect, test } from 'vitest';
import { openGraph, saveStateIs } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { sidePanel, timeline } from './runs.ts';

const app = setUpApp();

const button = (page, name) => sidePanel(page).getByRole('button', { name, exact: true });
const lastStep = (page) => timeline(page).getByRole('listitem').last().textContent();

/** The cooling-off, which after its payment waits for the event `settled`. */
async function coolingOff() {
  const document = await readFixture('time/cooling-off');
  const example = { state: 'paid' };
  document.events = { settled: { schema: { type: 'object', properties: { state: { type: 'string' } } }, example } };
  document.nodes.push({ id: 'rail', kind: 'receive', event: 'settled', key: 'ref', timeoutMs: 3_600_000 });
  document.edges.find(({ from, port }) => from === 'paying' && port === 'ok').to = 'rail';
  document.edges.push({ from: 'rail', port: 'ok', to: 'done' });
  return document;
}

test('a simulation jumps a delay and an outage, is cancelled, takes an event, and is kept in its address', async () => {
  const { page, stored } = await openGraph(app, await coolingOff());
  await page.getByRole('banner').getByRole('button', { name: 'Simulate' }).click();
  await sidePanel(page).getByLabel('amount').fill('5');
  await button(page, 'Start simulation').click();
  await button(page, 'Reply').click();
  await button(page, 'Cancel the run here').click();
  await expect.poll(() => lastStep(page)).toContain('Cancelled');
  await expect.poll(() => page.url()).toContain('cancel=0');
  await page.reload();
  await button(page, 'Take back the cancel at 0 ms').click();

  await button(page, 'Play').click();
  await button(page, 'Add an outage').click();
  await sidePanel(page).getByRole('textbox', { name: 'Then the server is down for' }).fill('5');
  await sidePanel(page)
    .getByRole('button', { name: /^Jump 1 d/ })
    .click();
  await button(page, 'Reply').click();
  await button(page, 'Let it expire after 1 h').waitFor();
  await button(page, 'Send the event').click();
  await expect.poll(() => lastStep(page)).toContain('Succeeded');

  await button(page, 'Save as scenario').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Late');
  await page.keyboard.press('Enter');
  await page.getByText('Saved “Late”. It passes.').first().waitFor();
  await saveStateIs(page);
  expect((await stored()).scenarios.at(-1).replies).toMatchObject({
    cool: [{ port: 'next', downMs: expect.any(Number) }],
    rail: [{ port: 'ok', value: { state: 'paid' } }],
  });
});

test('the Run panel skips a sandbox run’s delay', async () => {
  const document = await readFixture('time/cooling-off');
  for (const tool of Object.values(document.tools)) tool.connection = 'core';
  const { page } = await openGraph(app, document);
  await sidePanel(page).getByLabel('amount').fill('5');
  await page.getByRole('button', { name: 'Run in Sandbox' }).click();
  const status = () =>
    sidePanel(page).getByRole('region', { name: 'This run' }).getByRole('status').first().textContent();
  await sidePanel(page).getByText('Ends in 23 h 59 min').waitFor();
  expect(await status()).toBe('Waiting');
  await button(page, 'Skip the delay').click();
  await expect.poll(status).toBe('Succeeded');
  expect(await timeline(page).textContent()).toContain('Skipped: the clock jumps 23 h 59 min');
});
