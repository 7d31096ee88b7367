import { expect, test } from 'vitest';
import { openGraph, saveStateIs } from './canvas.ts';
import { button, control, inspector, openDefinition, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';
import { payment } from './payment.ts';
import { sidePanel } from './runs.ts';

const app = setUpApp();
const SOLVED = { timeout: 90_000 };

const summaryIs = (page, text) => expect.poll(() => page.getByTestId('proof-summary').textContent(), SOLVED).toBe(text);
const transfers = async () => (await app.api('GET', '/sandbox')).transfers.map(({ amount }) => amount);

async function retype(box, text) {
  await box.selectText();
  await box.press('Delete');
  await box.pressSequentially(text);
}

test.each(['25k', '25 000', '25.000'])('the threshold %s leaves the earlier one, and nothing green', async (text) => {
  const { page, stored } = await openGraph(app, payment());
  const threshold = async () => (await stored()).nodes[1].cases[0].when;
  await selectNode(page, 'route');
  const box = control(inspector(page), 'When: value');
  await retype(box, '25');
  await expect.poll(threshold).toBe('amount > 25');
  await box.pressSequentially(text.slice(2));
  await expect.poll(threshold).toBe('amount > 10000');
  await saveStateIs(page, /^Not saved/);
  await summaryIs(page, 'Rules not proved');
  expect(await box.inputValue()).toBe(text);

  await retype(box, '25,000');
  await saveStateIs(page);
  await summaryIs(page, '1 rule proved');
  expect(await threshold()).toBe('amount > 25000');
});

test('code that arrives late does not take the focus from a threshold that is half typed', async () => {
  const { page, stored } = await openGraph(app, payment());
  const exporter = [];
  await page.route('**/assets/export-*.js', (route) => exporter.push(route));
  await selectNode(page, 'route');
  const box = control(inspector(page), 'When: value');
  await retype(box, '25');
  await expect.poll(() => exporter.length).toBeGreaterThan(0);
  for (const route of exporter) await route.continue();
  await page.waitForFunction(() => performance.getEntriesByName('the rest is loaded').length > 0);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

  await page.keyboard.type('k');
  expect(await box.inputValue()).toBe('25k');
  await expect.poll(async () => (await stored()).nodes[1].cases[0].when).toBe('amount > 10000');
});

test('a graph without problems is not called ready while a box shows refused text', async () => {
  const { page } = await openGraph(app, 'transfer');
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await retype(control(inspector(page), 'Most steps in a run'), '5k');
  await page.getByText('The graph cannot run until the box that is marked red is mended.').waitFor();
  expect(await page.getByText('ready to run').count()).toBe(0);
});

test('Run and Publish wait for a refused text, and a box that goes away says what became of it', async () => {
  const { page } = await openGraph(app, payment());
  await selectNode(page, 'route');
  await retype(control(inspector(page), 'When: value'), '25k');
  await page.getByRole('banner').getByRole('button', { name: /^Run/ }).click();
  await page.getByText('The graph cannot run yet. “25k” was refused.').first().waitFor();
  expect(await inspector(page).isVisible()).toBe(true);

  await button(page, 'Publish').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('The graph on screen is not saved. “25k” was refused.').waitFor();
  expect(await button(dialog, 'Publish').isDisabled()).toBe(true);
  await button(dialog, 'Cancel').click();

  await selectNode(page, 'send');
  await page.getByText('The earlier value was kept.').first().waitFor();
  await saveStateIs(page);
});

test('a refused duration, limit, default, name or scenario input changes nothing', async () => {
  const { page, stored, original } = await openGraph(
    app,
    payment({ scenarios: [{ name: 'Small', input: { amount: 500 } }] }),
  );
  const form = inspector(page);
  async function refuse(box, text) {
    await retype(box, text);
    await saveStateIs(page, /^Not saved/);
  }
  await selectNode(page, 'approval');
  await refuse(control(form, 'Time to answer'), '5m');
  await refuse(control(form, 'Time to answer'), '0');
  await selectNode(page, 'route');
  await refuse(control(form, 'ID'), 'two words');
  await openDefinition(page, 'amount');
  await refuse(control(form, 'At most'), '2 lakh');
  await refuse(control(form, 'Default'), '');
  await selectNode(page, 'send');

  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await button(page, 'Small').click();
  const dialog = page.getByRole('dialog');
  await refuse(control(dialog, 'amount'), '9k');
  expect(await dialog.textContent()).not.toContain('Passes');
  await button(dialog, 'Done').click();
  await saveStateIs(page);
  expect(await stored()).toEqual(original);
});

/** Tries to approve with each box cleared or refused in turn, and leaves the form as it was. */
async function tryEmptyAnswers(form) {
  const [amount, payee] = [control(form, 'amount'), control(form, 'payee')];
  for (const [box, text, problem] of [
    [amount, '', 'Enter a number.'],
    [amount, '5k', 'Enter a number.'],
    [payee, '', 'Enter some text.'],
  ]) {
    const before = await box.inputValue();
    await retype(box, text);
    await form.locator('[type=submit]').click();
    await form.getByText(problem).waitFor();
    await box.fill(before);
  }
}

test('a run does not start with a default that was cleared, and an approver cannot pay an amount that was', async () => {
  const { page, id } = await openGraph(app, payment());
  await page.getByRole('tab', { name: 'Run' }).click();
  await tryEmptyAnswers(page.getByRole('form', { name: 'Start a run' }));
  expect((await app.api('GET', `/runs?graphId=${id}`)).items).toEqual([]);
  await button(page, 'Run in Sandbox').click();
  await tryEmptyAnswers(sidePanel(page).getByRole('form', { name: 'Pay this?' }));

  await page.goto('/inbox');
  const form = page.getByRole('form', { name: 'Pay this?' });
  await tryEmptyAnswers(form);
  expect(await transfers()).toEqual([]);

  await retype(control(form, 'amount'), '0');
  await button(form, 'Approve').click();
  await form.getByText('must be at least 1, but is 0').waitFor();
  await retype(control(form, 'amount'), '7');
  expect(await form.textContent()).not.toContain('must be at least 1, but is 0');

  // A choice goes on with the values that the run has, so it shows them first.
  await retype(control(form, 'amount'), '5,000');
  await button(form, 'Later').click();
  expect(await form.textContent()).toMatch(/amount12,?000/);
  await button(form, 'Back').click();
  await button(form, 'Approve').click();
  await expect.poll(transfers).toEqual([5000]);
});

test('a simulated approver is held to the same', async () => {
  const { page } = await openGraph(app, payment());
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await button(page, 'Start simulation').click();
  // The Simulate tab edits a scenario's reply. Every other tab shows the question as an approver gets it.
  await page.getByRole('tab', { name: 'Run' }).click();
  const form = page.getByRole('form', { name: 'Pay this?' });
  await tryEmptyAnswers(form);
  expect(await control(form, 'amount').inputValue()).toBe('12000');
});
