import { beforeEach, expect, test } from 'vitest';
import { canvasReady, exportAs, openGraph } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { cardState, questionForm, run, sidePanel, timeline } from './runs.ts';

const app = setUpApp();

beforeEach(() => app.api('POST', '/sandbox/reset', {}));

async function openTransfer(options) {
  const page = await app.open('/', options);
  await page.getByRole('button', { name: 'Funds transfer', exact: true }).click();
  await canvasReady(page);
  return page;
}

const runButton = (page) => page.getByRole('button', { name: 'Run in Sandbox' });
const thisRun = (page) => page.getByRole('region', { name: 'This run' });
const status = (page) => thisRun(page).getByRole('status').textContent();
const debits = (page) => page.getByRole('list', { name: 'Ledger' }).getByRole('listitem').allTextContents();
const runsOf = async (page) => (await app.api('GET', `/runs?graphId=${graphId(page)}`)).items;
const graphId = (page) => new URL(page.url()).pathname.split('/').at(-1);
const APPROVAL = /^Approve ₹75,?000 to/;

async function expectOneDebit(page, text) {
  await expect.poll(() => status(page)).toBe('Succeeded');
  await expect.poll(() => debits(page)).toEqual([expect.stringContaining(text)]);
  expect((await app.api('GET', '/sandbox')).transfers).toHaveLength(1);
}

/** Notes each set of cards that were running together. */
function watchRunning(page) {
  return page.evaluate(() => {
    window.running = [];
    new MutationObserver(() => {
      const ids = [...document.querySelectorAll('.card[data-run=running]')].map(
        (c) => c.closest('[data-id]').dataset.id,
      );
      window.running.push(ids.sort().join(' '));
    }).observe(document.body, { subtree: true, attributeFilter: ['data-run'] });
  });
}

test('open the transfer graph, run it, watch the path, approve, find one debit and export', async () => {
  const page = await openTransfer();
  await watchRunning(page);
  await page.getByRole('button', { name: 'Send ₹75,000 to Priya', exact: true }).click();
  await runButton(page).click();

  await questionForm(page, APPROVAL).waitFor();
  const running = [...new Set(await page.evaluate(() => window.running))].filter(Boolean);
  expect(running.slice(0, 4)).toEqual(['start', 'parse', 'get_balance', 'funds']);
  expect(running).toContain('fraud payee');
  expect(await cardState(page, 'review')).toBe('waiting');
  expect((await app.api('GET', '/sandbox')).transfers).toEqual([]);

  await questionForm(page, APPROVAL).getByRole('button', { name: 'Approve' }).click();
  await expectOneDebit(page, '₹75,000');
  expect(await thisRun(page).textContent()).toMatch(/sent to priya/i);
  expect([await cardState(page, 'execute'), await cardState(page, 'ask_code')]).toEqual(['done', 'not-taken']);
  expect(await timeline(page).textContent()).toContain('Execute transfer');

  const exported = JSON.parse(await exportAs(page, 'JSON'));
  const { document } = await app.api('GET', `/graphs/${graphId(page)}`);
  expect(exported.nodes.map(({ id }) => id)).toEqual(document.nodes.map(({ id }) => id));
  expect(exported.edges).toEqual(document.edges);
});

test('₹500 goes straight through, once, even on a double click', async () => {
  const page = await openTransfer();
  await page.getByRole('button', { name: 'Send ₹500 to Priya', exact: true }).click();
  await runButton(page).dblclick();
  await expectOneDebit(page, '₹500');
  expect(await cardState(page, 'review')).toBe('not-taken');
  expect(await runsOf(page)).toHaveLength(1);
});

test('₹2,00,000 is declined', async () => {
  const page = await openTransfer();
  await run(page, 'Send ₹2,00,000 to Priya');
  await expect.poll(() => status(page)).toBe('Refused');
  expect(await thisRun(page).textContent()).toContain('The transfer was declined.');
  expect([await cardState(page, 'declined'), await cardState(page, 'execute')]).toEqual(['done', 'not-taken']);
  expect((await app.api('GET', '/sandbox')).transfers).toEqual([]);
});

test('₹75,000 to a new payee needs an approval, then the code from the inbox', async () => {
  const page = await openTransfer();
  await run(page, 'Send ₹75,000 to Arjun');
  await thisRun(page).getByRole('button', { name: 'Approve' }).click();

  const ask = questionForm(page, /^Enter the code/);
  await ask.getByRole('button', { name: 'Submit' }).click();
  await expect.poll(() => ask.getByLabel('otp').getAttribute('aria-invalid')).toBe('true');
  expect(await ask.getByLabel('otp').getAttribute('type')).toBe('password');

  await page.getByRole('tab', { name: /^Inbox/ }).click();
  const [code] = /\d{6}/.exec(await page.getByRole('list', { name: 'Messages' }).textContent());
  await ask.getByText(code).waitFor();
  await ask.getByLabel('otp').fill(code);
  await ask.getByLabel('otp').press('Enter');
  await page.getByRole('tab', { name: /^Ledger/ }).click();
  await expectOneDebit(page, '₹75,000');
  expect(await timeline(page).textContent()).not.toContain(code);
});

test('a timeout after the debit ends in success with one debit', async () => {
  const page = await openTransfer();
  await page.getByRole('tab', { name: /^Faults/ }).click();
  await page.getByLabel('Fault of execute_transfer').selectOption('timeout');
  await expect.poll(async () => (await app.api('GET', '/sandbox')).faults).toEqual({ execute_transfer: 'timeout' });
  await page.getByRole('tab', { name: /^Ledger/ }).click();
  await run(page, 'Send ₹500 to Priya');
  await expectOneDebit(page, '₹500');
  expect(await timeline(page).textContent()).toContain('Attempt 2');

  await page.getByRole('button', { name: 'Reset' }).click();
  await expect.poll(() => debits(page)).toEqual([]);
});

test('a waiting run is shown again after a reload, and followed across a restart of the server', async () => {
  const page = await openTransfer();
  await run(page, 'Send ₹75,000 to Priya');
  await questionForm(page, APPROVAL).waitFor();
  await page.reload();
  await questionForm(page, APPROVAL).waitFor();
  expect(await cardState(page, 'fraud')).toBe('done');

  await app.killServer();
  await thisRun(page).getByText('The connection dropped').waitFor();
  await questionForm(page, APPROVAL).getByRole('button', { name: 'Approve' }).click();
  await questionForm(page, APPROVAL).getByText('The server cannot be reached').waitFor();

  await app.restartServer();
  await questionForm(page, APPROVAL).getByText('The server was away for a moment, and is back').waitFor();
  await questionForm(page, APPROVAL).getByRole('button', { name: 'Approve' }).click();
  await expectOneDebit(page, '₹75,000');
  expect(await timeline(page).getByText('Read the request').count()).toBe(1);
});

test('a run can be rejected with a reason or cancelled, and each is kept with its revision', async () => {
  const page = await openTransfer({ reducedMotion: 'reduce' });
  await run(page, 'Send ₹75,000 to Priya');
  await questionForm(page, APPROVAL).getByRole('button', { name: 'Reject' }).click();
  await page.getByLabel('Reason').fill('Call the customer first.');
  await page.getByRole('button', { name: 'Confirm rejection' }).click();
  await thisRun(page).getByText('Call the customer first.').waitFor();

  await page.getByLabel('Graph name').fill('Renamed');
  await run(page, 'Send ₹75,000 to Rahul');
  await questionForm(page, APPROVAL).waitFor();
  await page.getByRole('button', { name: 'Cancel run' }).click();
  await expect.poll(() => status(page)).toBe('Cancelled');
  const [second, first] = await runsOf(page);
  expect(second.revision).toBeGreaterThan(first.revision);

  await page.getByRole('group', { name: 'Past runs' }).getByRole('button', { name: /Priya/ }).click();
  await thisRun(page).getByText('This run used an older revision').waitFor();
  await expect.poll(() => cardState(page, 'declined')).toBe('done');
  expect((await app.api('GET', '/sandbox')).transfers).toEqual([]);
});

test('an answer that comes second is told so', async () => {
  const page = await openTransfer({ reducedMotion: 'reduce' });
  await run(page, 'Send ₹75,000 to Priya');
  await page.route('**/interrupts/*', async (route) => {
    await app.api('POST', new URL(route.request().url()).pathname.slice('/api'.length), { port: 'rejected' });
    await route.continue();
  });
  await questionForm(page, APPROVAL).getByRole('button', { name: 'Approve' }).click();
  await page.getByText('Your answer did not count').first().waitFor();
  await expect.poll(() => status(page)).toBe('Refused');
});

test('a broken rule is shown with its values, and a graph with errors says why it cannot run', async () => {
  const document = await readFixture('transfer');
  document.rules.push({ id: 'tiny', description: 'Only tiny sums.', at: { node: 'execute' }, require: 'amount < 100' });
  const { page: blocked } = await openGraph(app, document);
  await run(blocked, 'Send ₹500 to Priya');
  await expect.poll(() => status(blocked)).toBe('Blocked');
  expect(await thisRun(blocked).textContent()).toMatch(
    /Require that amount is less than 100\..*amount \(500\) is at least 100/,
  );
  expect(await cardState(blocked, 'execute')).toBe('blocked');

  document.edges = document.edges.filter(({ from }) => from !== 'fraud');
  const { page: broken } = await openGraph(app, document);
  await sidePanel(broken).getByText('This graph cannot run until').waitFor();
  expect(await runButton(broken).isDisabled()).toBe(true);
});
