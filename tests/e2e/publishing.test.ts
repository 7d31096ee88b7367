import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, card, saveStateIs } from './canvas.ts';
import { button } from './forms.ts';
import { readFixture, setUpApp } from './harness.ts';
import { run, sidePanel } from './runs.ts';

const app = setUpApp();
const SOLVED = { timeout: 90_000 };
const SLOW = 300_000;

async function publishedTransfer() {
  const document = await readFixture('transfer');
  const { id } = await app.api('POST', '/graphs', { document });
  await app.api('POST', `/graphs/${id}/versions`, { revision: 1 });
  return { id, document };
}

test('a laxer draft shows what it drops and takes an override, and History leads back', { timeout: SLOW }, async () => {
  const { id, document } = await publishedTransfer();
  document.rules[3] = { id: 'digits', at: { node: 'sent' }, require: "string(amount).matches('[0-9]')" };
  document.nodes.find((node) => node.id === 'route').cases[1].when = "risk == 'high' || amount >= 40000";
  await app.api('PUT', `/graphs/${id}`, { revision: 1, document });
  const page = await app.open(`/graphs/${id}`, { colorScheme: 'dark' });
  await canvasReady(page);
  const dialog = page.getByRole('dialog');

  await button(page, 'Publish v1').click();
  await dialog.getByText('A rule is gone').waitFor(SOLVED);
  expect(await dialog.getByRole('list', { name: 'Runs that differ' }).textContent()).toMatch(/₹40,000.*now waits/);
  expect(await button(dialog, 'Publish').isDisabled()).toBe(true);
  await dialog.getByLabel('Reason to override digits').fill('Every integer has a digit.');
  await audit(page, 'publish');
  await button(dialog, 'Publish').click();
  await button(page, 'Publish v2').waitFor(SOLVED);

  await button(page, 'History').click();
  const first = dialog.getByRole('row', { name: /^Version 1/ });
  await button(first, 'Make live').click();
  await dialog.getByLabel('Reason').fill('Too many reviews');
  await button(dialog, 'Make live').click();
  await first.getByText('Live', { exact: true }).waitFor();
  await audit(page, 'history');
  await button(first, 'Compare').click();
  await expect.poll(() => card(page, 'route').textContent(), SOLVED).toContain('Changed');

  const status = sidePanel(page).getByRole('region', { name: 'This run' }).getByRole('status').first();
  await page.getByRole('tab', { name: 'Run' }).click();
  await run(page, 'Send ₹45,000 to Priya');
  await expect.poll(() => status.textContent()).toBe('Waiting');
  await page.getByLabel('What to run').selectOption('published');
  await expect.poll(() => page.getByLabel('What to run').inputValue()).toBe('published');
  await run(page, 'Send ₹45,000 to Priya');
  await expect.poll(() => status.textContent()).toBe('Succeeded');

  await page.getByRole('tab', { name: 'Compare' }).click();
  await button(page, 'Restore revision 1').click();
  await page.getByText('Revision 1 is the draft again.').first().waitFor();
  await saveStateIs(page);
  expect(await app.api('GET', `/graphs/${id}`)).toMatchObject({ revision: 3, document: await readFixture('transfer') });

  await page.goto(`/report/${id}/2`);
  const rules = page.getByRole('table', { name: 'Rules' });
  expect(await rules.textContent()).toMatch(/Overridden by Local user: “Every integer has a digit.”Unknown/);
  await audit(page, 'report');
  await page.emulateMedia({ media: 'print' });
  expect(await rules.evaluate((table) => getComputedStyle(table).color)).toBe('rgb(26, 28, 35)');
  expect(await button(page, 'Print').isVisible()).toBe(false);
});

test('the runs page filters, and paints the runs that match', { timeout: SLOW }, async () => {
  await app.api('POST', '/sandbox/reset');
  const { id } = await publishedTransfer();
  for (const amount of ['500', '700', '75,000']) {
    await app.api('POST', `/graphs/${id}/runs`, { input: { message: `Send ₹${amount} to Priya` } });
  }
  const statuses = async () => (await app.api('GET', `/runs?graphId=${id}`)).items.map(({ status }) => status);
  await expect.poll(statuses).toEqual(['waiting', 'succeeded', 'succeeded']);

  const page = await app.open('/runs');
  const rows = page.getByRole('table', { name: 'Runs' }).locator('tbody tr');
  const counts = () =>
    Promise.all(
      ['start.next', 'route.high', 'execute.ok'].map(async (edge) =>
        (await page.locator(`[data-edge="${edge}"] text`).allTextContents()).join(),
      ),
    );
  await page.getByLabel('Graph', { exact: true }).selectOption(id);
  await expect.poll(counts).toEqual(['3', '1', '2']);
  await page.getByRole('heading', { name: 'Over 3 runs' }).waitFor();
  expect(await page.locator('[data-node="review"]').textContent()).toMatch(/^[\d.]+ \w+.* wait $/);
  expect(await page.getByRole('list', { name: 'Work' }).textContent()).not.toContain('Human approval');
  await audit(page, 'runs');

  await page.getByLabel('Status').selectOption('Waiting');
  await expect.poll(counts).toEqual(['1', '1', '']);
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await page.getByText('No runs', { exact: true }).waitFor();
  const [{ startedAt }] = (await app.api('GET', `/runs?graphId=${id}`)).items;
  const day = new Date(startedAt).toLocaleDateString('sv');
  await page.getByLabel('To', { exact: true }).fill(day);
  await page.getByLabel('From', { exact: true }).fill(day);
  await page.reload();
  await expect.poll(() => rows.allTextContents()).toEqual([expect.stringMatching(/₹75,000.*Version 1.*Waiting/)]);

  const desk = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 780 });
  const status = await rows.getByText('Waiting').boundingBox();
  expect(status.x + status.width).toBeLessThan(360);
  await audit(page, 'runs on a phone');
  await page.setViewportSize(desk);

  await rows.getByRole('link', { name: /₹75,000/ }).click();
  await sidePanel(page).getByRole('region', { name: 'This run' }).waitFor();
});
