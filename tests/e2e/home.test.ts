import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, card, SOON, saveStateIs } from './canvas.ts';
import { button } from './forms.ts';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();
const nameBox = (page) => page.getByRole('textbox', { name: 'Graph name' });
const named = async (search) => (await app.api('GET', `/graph-summaries?search=${search}`)).items;

test('a template is saved at its first edit and not before, and keeps its undo, focus and address', async () => {
  const page = await app.open('/templates/transfer-flawed?from=mail');
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  await page.reload();
  await page.getByText('1 rule broken').waitFor({ timeout: 90_000 });
  await button(page, 'Simulate').first().click();
  await page.getByRole('link', { name: 'All graphs' }).click();
  await page.getByText('No graphs yet').waitFor();
  await page.goBack();
  await canvasReady(page);
  expect(await named('')).toEqual([]);

  await card(page, 'review').click();
  await nameBox(page).fill('My');
  await page.waitForURL(/\/graphs\/[\w-]+\?from=mail/);
  await page.keyboard.type(' own');
  await expect.poll(() => named(''), SOON).toMatchObject([{ name: 'My own' }]);
  expect(await card(page, 'review').getAttribute('class')).toContain('selected');
  expect(await button(page, 'Undo').isEnabled()).toBe(true);
  expect(refused).toEqual([]);
});

test('an edit of a template whose save got no reply is restored, and makes one graph', async () => {
  const page = await app.open('/templates/chain');
  await page.route('**/api/graphs', (route) => route.fetch().then(() => route.abort()));
  await nameBox(page).fill('Unanswered');
  await saveStateIs(page, /kept in this browser/);
  await page.reload();
  await page.unrouteAll({ behavior: 'wait' });
  await page.waitForURL(/\/graphs\//);
  expect(await nameBox(page).inputValue()).toBe('Unanswered');
  expect(await named('Unanswered')).toMatchObject([{ revision: 1 }]);
});

test('a saved graph is found, duplicated once by a double click, and renamed without undoing a newer edit', async () => {
  const document = { ...(await readFixture('chain')), name: 'Payroll' };
  const { id } = await app.api('POST', '/graphs', { document });
  const page = await app.open();
  const yours = page.getByRole('region', { name: 'Your graphs' });
  const listed = () => yours.getByRole('link').allTextContents();
  await yours.getByRole('searchbox').fill('payr');
  await expect.poll(listed).toEqual(['Payroll']);
  await yours.locator('li svg g rect').first().waitFor();
  await button(page, 'Duplicate Payroll').dblclick();
  await expect.poll(listed).toEqual(['Payroll (copy)', 'Payroll']);
  await audit(page, 'the home page');

  await button(page, 'Rename Payroll').dblclick();
  await app.api('PUT', `/graphs/${id}`, { revision: 1, document: { ...document, name: 'Wages', description: 'New' } });
  await page.getByRole('dialog').getByLabel('Name').fill('Salaries');
  await page.keyboard.press('Enter');
  await page.getByText('Someone has just renamed it to “Wages”').waitFor();
  await button(page, 'Rename').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await app.api('GET', `/graphs/${id}`)).document).toMatchObject({ name: 'Salaries', description: 'New' });
  expect(await named('Payroll')).toHaveLength(1);
});
