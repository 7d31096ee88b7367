import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { card, type Opened, openGraph, saveStateIs } from './canvas.ts';
import { choose } from './forms.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();

async function openScenarios(fixture: string): Promise<Opened> {
  const opened = await openGraph(app, fixture);
  await opened.page.getByRole('tab', { name: 'Scenarios' }).click();
  return opened;
}
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const row = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });
const button = (within, name: string) => within.getByRole('button', { name, exact: true });
const group = (within, name: string) => within.getByRole('group', { name, exact: true });

async function importCsv(page: Page, text: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import CSV').click();
  await (await chooser).setFiles({ name: 'cases.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
}

test('the table follows edits of the graph, and coverage follows the table', async () => {
  const { page } = await openScenarios('chain');
  await shows(page, '3 of 3 pass');
  await shows(page, 'Coverage: 7 of 9 edges');
  const uncovered = (what: string) => page.locator(`.${what}[data-coverage="uncovered"]`).count();
  await expect.poll(async () => [await uncovered('wire'), await uncovered('card')]).toEqual([2, 2]);

  await button(row(page, 'A lasting error'), 'Delete').click();
  await card(page, 'later').locator('[data-coverage="uncovered"]').waitFor();
  await button(page, 'Undo').last().click();
  await card(page, 'later').locator('[data-coverage="covered"]').waitFor();
  await page.getByRole('checkbox', { name: 'Coverage' }).uncheck();
  await expect.poll(() => page.locator('[data-coverage]').count()).toBe(0);

  await card(page, 'later').click();
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await page.getByRole('combobox', { name: 'Outcome' }).selectOption('refused');
  await row(page, 'A lasting error').getByText('Expected the status to be “Failed”, but it is “Refused”').waitFor();
  await page.getByRole('tab', { name: 'Scenarios 1 failing' }).waitFor();
});

test('a scenario is made with forms alone', async () => {
  const { page, stored } = await openScenarios('transfer');
  await button(page, 'Add scenario').click();
  const form = page.getByRole('dialog', { name: 'Scenario' });
  await form.getByLabel('Name').fill('Retried, then rejected');
  await group(form, 'Input').getByLabel('message').fill('Send 60k to Priya');

  await choose(button(form, 'Add reply'), 'Read the request');
  await group(form, 'Read the request').getByRole('textbox', { name: 'amount' }).fill('60,000');
  await choose(button(form, 'Add reply'), 'Check balance');
  const balance = group(form, 'Check balance');
  await balance.getByLabel('Port').selectOption('error');
  await balance.getByLabel('Transient').check();
  await balance.getByRole('button', { name: 'Then' }).click();
  await button(group(balance, 'reply 2'), 'Delay it').click();
  await balance.getByRole('combobox', { name: 'Arrives after: unit' }).selectOption('ms');
  await balance.getByRole('textbox', { name: 'Arrives after' }).fill('300');
  await choose(button(form, 'Add reply'), 'Human approval');
  await group(form, 'Human approval').getByLabel('Port').selectOption('rejected');
  await group(form, 'Human approval').getByLabel('Message').fill('Call first');

  await choose(button(form, 'Add expectation'), 'Status');
  await form.getByText('Expected the status to be “Succeeded”, but it is “Refused”').waitFor();
  await choose(button(form, 'Add expectation'), 'Never goes through');
  await choose(button(form, 'Add step'), 'Execute transfer');
  await choose(button(form, 'Add expectation'), 'State at the end');
  await choose(button(group(form, 'State at the end'), 'Add field'), 'amount');
  await choose(button(form, 'Add expectation'), 'Takes');
  await button(form, 'Expect what it does now').click();
  await form.getByText('Passes. The transfer was declined.').waitFor();
  await button(form, 'Done').click();
  await button(row(page, 'Retried, then rejected'), 'Duplicate').click();
  await shows(page, '15 of 15 pass');

  await saveStateIs(page);
  const [made, copy] = (await stored()).scenarios.slice(-2);
  expect(copy).toEqual({ ...made, name: 'Retried, then rejected (copy)' });
  expect(made).toEqual({
    name: 'Retried, then rejected',
    input: { message: 'Send 60k to Priya' },
    replies: {
      parse: [{ port: 'ok', value: { amount: 60_000, beneficiary: 'priya' } }],
      get_balance: [
        { port: 'error', transient: true },
        { port: 'ok', value: { balance: 150_000 }, afterMs: 300 },
      ],
      review: [{ port: 'rejected', message: 'Call first' }],
    },
    expect: {
      status: 'refused',
      end: 'declined',
      visits: expect.arrayContaining(['route.high', 'review.rejected']),
      avoids: ['execute'],
      calls: expect.objectContaining({ check_balance: 1, execute_transfer: 0 }),
      state: { amount: 60_000 },
      reply: 'The transfer was declined.',
      elapsedMs: 500,
    },
  });
});

test("a specialist's calls are edited in its reply", async () => {
  const { page } = await openScenarios('semantics/specialist-pays');
  await button(page, 'Its call is not approved').click();
  const form = page.getByRole('dialog', { name: 'Scenario' });
  await form.getByText(/^Passes/).waitFor();
  await choose(button(form, 'Add call'), 'pay');
  await form.getByText('Expected the number of calls of “Pay” to be 0, but it is 1').waitFor();
  await group(form, 'call 2').getByLabel('A person approves it').uncheck();
  await form.getByText(/^Passes/).waitFor();
});

test('a row opens in the simulator, whose run takes the place of coverage', async () => {
  const { page } = await openScenarios('chain');
  await shows(page, '3 of 3 pass');
  await button(row(page, 'A lasting error'), 'Open in the simulator').click();
  await page.getByRole('tab', { name: 'Simulate', selected: true }).waitFor();
  await card(page, 'start').locator('[data-run]').first().waitFor();
  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await page.getByRole('checkbox', { name: 'Coverage', checked: false }).check();
  await card(page, 'start').locator('[data-coverage]:not([data-run])').waitFor();
});

test('CSV goes out and comes back the same, and a doubtful file changes nothing', async () => {
  const { page, original, stored } = await openScenarios('transfer');
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  await importCsv(page, Buffer.concat(await (await (await download).createReadStream()).toArray()));
  await shows(page, '0 added, 0 changed, 13 unchanged');
  await button(page, 'OK').click();

  await importCsv(page, `name,expect.status,Remarks\n${original.scenarios[0].name},failed,Seen by Asha`);
  await shows(page, 'Left out the column “Remarks”');
  const changed = page.getByRole('dialog').getByRole('row', { name: 'expect.status' });
  expect(await changed.getByRole('cell').allTextContents()).toEqual(['succeeded', 'failed']);
  await button(page, 'Cancel').click();

  await importCsv(page, 'name;input.message;replies.parse.amount\nFine;Pay;500\nDoubtful;Pay;75.000');
  await shows(page, 'Row 3, column C (replies.parse.amount): "75.000" could be 75 or 75000.');
  await button(page, 'OK').click();
  await saveStateIs(page);
  expect((await stored()).scenarios).toEqual(original.scenarios);

  const headers = 'Name;Input.Message;Replies.Parse.Amount;Replies.Parse.Beneficiary;Expect.End';
  await importCsv(page, `\ufeffCases for review\r\n\r\n${headers}\r\nToo much;Pay;2,00,000;Priya;declined\r\n`);
  await button(page, 'Import 1 scenario').click();
  await shows(page, '14 of 14 pass');
});
