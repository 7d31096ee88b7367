import { expect, test } from 'vitest';
import { card, openGraph, saveStateIs } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { cardState, questionForm, run, sidePanel, timeline } from './runs.ts';

const app = setUpApp();

const thisStep = (page) => page.getByRole('region', { name: 'This step' });
const title = (page) => thisStep(page).getByRole('heading', { level: 2 }).textContent();
const press = (page, name) => sidePanel(page).getByRole('button', { name, exact: true }).click();
const openStep = (page, name) => timeline(page).getByRole('button', { name }).last().click();
const lastStep = (page) => timeline(page).getByRole('listitem').last().textContent();

async function openSimulator(source = 'transfer') {
  const opened = await openGraph(app, source);
  await opened.page.getByRole('banner').getByRole('button', { name: 'Simulate' }).click();
  return opened;
}

/** Opens a scenario, paused at its first step. */
async function openScenario(name, source) {
  const opened = await openSimulator(source);
  await press(opened.page, name);
  await opened.page.keyboard.press('<');
  return opened;
}

async function saveAsScenario({ page, stored }, name) {
  await press(page, 'Save as scenario');
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByText(`Saved “${name}”. It passes.`).first().waitFor();
  await saveStateIs(page);
  return (await stored()).scenarios.at(-1);
}

test('a scenario is stepped forward and back, scrubbed and explained', async () => {
  const { page } = await openScenario('₹75,000 is reviewed');
  await page.keyboard.press('.');
  expect(await title(page)).toBe('Read the request');
  expect(await thisStep(page).textContent()).toMatch(/Arguments.*Send ₹75,000 to Priya.*State changes.*amount75,000/);
  expect(await cardState(page, 'get_balance')).toBeNull();

  await openStep(page, /^Route by risk/);
  expect(await thisStep(page).textContent()).toContain('risk is “high” and amount (75,000) is at least 50,000');
  await page.keyboard.press('ArrowUp');
  expect([await title(page), await cardState(page, 'route')]).toEqual(['Checked', null]);
  await page.keyboard.press(',');
  expect(await thisStep(page).textContent()).toContain('Tool in payee');

  await openStep(page, /^Execute transfer/);
  expect(await thisStep(page).textContent()).toMatch(/the call’s amount is at most balance\.Holds.*Approved at/);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  expect([await title(page), await cardState(page, 'declined')]).toEqual(['Sent', 'not-taken']);
  expect((await app.api('GET', '/runs')).items).toEqual([]);
});

test('playing stops at a breakpoint, which shows on its card, and goes on to the end', async () => {
  const { page } = await openSimulator();
  await card(page, 'funds').click();
  await page.keyboard.press('b');
  await card(page, 'funds').getByRole('button', { name: 'Breakpoint', pressed: true }).waitFor();
  await press(page, '₹2,00,000 is more than the balance');
  await sidePanel(page).getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await title(page)).toBe('Enough funds?');
  await press(page, 'Play');
  await expect.poll(() => title(page)).toBe('Declined');
});

test('it asks for replies, takes an error, a delay and a timeout, and the result is saved', async () => {
  const opened = await openSimulator();
  const { page } = opened;
  const asked = (name) => page.getByRole('form', { name });
  const reply = (name) => asked(name).getByRole('button', { name: 'Reply', exact: true }).click();
  await press(page, 'Send ₹75,000 to Priya');
  await press(page, 'Start simulation');
  expect(await asked('parse_transfer').getByLabel('amount').inputValue()).toBe('75000');
  await asked('parse_transfer').getByLabel('amount').fill('60000');
  await reply('parse_transfer');

  await asked('check_balance').getByRole('radio', { name: 'error' }).check();
  await asked('check_balance').getByLabel('Transient').check();
  await reply('check_balance');
  await thisStep(page).getByText('This is attempt 2').waitFor();
  await reply('check_balance');

  await asked('fraud_score').getByRole('button', { name: 'Delay the reply' }).click();
  await asked('fraud_score').getByRole('textbox', { name: 'Arrives after' }).fill('2');
  await asked('fraud_score').getByRole('combobox', { name: 'unit' }).selectOption('seconds');
  await reply('fraud_score');
  await asked('check_payee').waitFor();
  expect([await cardState(page, 'fraud'), await cardState(page, 'payee')]).toEqual(['running', 'running']);
  await reply('check_payee');

  await asked('Human approval').getByText('Approve ₹60000 to Priya?').waitFor();
  expect(await page.getByRole('region', { name: 'Open questions' }).count()).toBe(0);
  await reply('Human approval');
  await press(page, 'Time out after 5 s');
  await thisStep(page).getByText('This is attempt 2').waitFor();
  expect((await saveAsScenario(opened, 'Half way')).replies.execute).toEqual([{ port: 'unknown' }]);
  await press(page, 'Time out after 5 s');
  await reply('look-up with find_transfer');
  await asked('notify').waitFor();
  await sidePanel(page).getByLabel('Ask at every tool').uncheck();
  await expect.poll(() => title(page)).toBe('Sent');

  const scenario = await saveAsScenario(opened, 'A bad day');
  expect(scenario.expect).toMatchObject({ status: 'succeeded', elapsedMs: 200 + 2000 + 10_500 });
  expect(scenario.expect.reply).toContain('60000');
  expect(scenario.replies.get_balance.map(({ port }) => port)).toEqual(['error', 'ok']);
});

test('a changed reply goes on from its step, and the clock jumps to a deadline', async () => {
  const { page } = await openScenario('₹500 to a known payee goes straight through');
  await openStep(page, /^Fraud score/);
  await press(page, 'Change the reply');
  await thisStep(page).getByLabel('risk').selectOption({ label: 'high' });
  await press(page, 'Go on from here');
  expect([await title(page), await lastStep(page)]).toEqual(['Fraud score', expect.stringContaining('Human approval')]);

  await page.keyboard.press('>');
  await press(page, 'Jump 1 d to the deadline');
  expect(await thisStep(page).textContent()).toMatch(/Leaves by expired.*after 1 d/);
  expect(await lastStep(page)).toMatch(/Declined.*Refused/);
});

test('a question is not answered without the value that it asks for', async () => {
  const { page } = await openScenario('₹500 to a known payee goes straight through');
  await openStep(page, /^Check payee/);
  await press(page, 'Change the reply');
  await thisStep(page).getByLabel('known').selectOption({ label: 'No' });
  await press(page, 'Go on from here');
  await sidePanel(page).getByLabel('Ask at every tool').uncheck();
  await press(page, 'Skip to a breakpoint or the end');
  await press(page, 'Reply');
  expect(await thisStep(page).getByRole('alert').textContent()).toContain('is needed for this answer');
  await thisStep(page).getByLabel('otp').fill('123456');
  await press(page, 'Reply');
  expect(await lastStep(page)).toContain('Succeeded');
});

test('it follows edits to the graph', async () => {
  const document = await readFixture('transfer');
  document.edges.find(({ from, port }) => from === 'funds' && port === 'short').to = 'unclear';
  const { page } = await openScenario('₹2,00,000 is more than the balance', document);
  await page.keyboard.press('>');
  expect(await title(page)).toBe('Unclear');
  await card(page, 'unclear').click();
  await page.keyboard.press('Delete');
  await sidePanel(page).getByText('This graph cannot run until').waitFor();
  await page.keyboard.press('ControlOrMeta+z');

  await card(page, 'unclear').click();
  await press(page, 'Edit this node');
  await sidePanel(page).getByLabel('Outcome').selectOption('failed');
  await expect.poll(() => lastStep(page)).toMatch(/Unclear.*Failed/);
});

test('the write that makes an approval lapse is named, at the write and at the rule', async () => {
  const document = await readFixture('semantics/approval-lapses');
  const { name } = document.scenarios.find((scenario) => scenario.expect.status === 'blocked');
  const { page } = await openScenario(name, document);
  await page.keyboard.press('>');
  expect(await thisStep(page).textContent()).toMatch(/Broken.*has written “amount” since/);
  await page.keyboard.press(',');
  expect(await thisStep(page).textContent()).toMatch(/Writing amount makes the approval at .* lapse/);
});

test('a real run with a retry, a look-up and a secret is stepped through, saved and simulated', async () => {
  const opened = await openGraph(app, 'transfer');
  const { page } = opened;
  await app.api('PUT', '/sandbox/faults', { execute_transfer: 'timeout' });
  await run(page, 'Send ₹500 to Arjun');
  const ask = questionForm(page, /^Enter the code/);
  await ask.waitFor();
  const { code } = (await app.api('GET', '/sandbox')).messages.at(-1);
  await ask.getByLabel('otp').fill(code);
  await ask.getByRole('button', { name: 'Submit' }).click();
  await press(page, 'Step through');
  await openStep(page, /^Execute transfer/);
  expect(await thisStep(page).textContent()).toMatch(/Timed out.*Timed out.*Look-up with “Find transfer”: ok/);

  const scenario = await saveAsScenario(opened, 'From the sandbox');
  expect(scenario.replies).toMatchObject({ execute: [{ port: 'unknown' }], 'execute.verify': [{ port: 'ok' }] });
  expect(scenario.replies.ask_code[0].value).toEqual({ otp: '000000' });

  await press(page, 'Simulate from here');
  await press(page, 'Change the look-up');
  await thisStep(page).getByRole('radio', { name: 'empty' }).check();
  await press(page, 'Go on from here');
  expect(await lastStep(page)).toMatch(/Pending.*Unknown/);
  expect((await app.api('GET', '/sandbox')).transfers).toHaveLength(1);
});
