import { expect, test } from 'vitest';
import { canvasReady, card } from './canvas.ts';
import { setUpApp } from './harness.ts';
import { cardState, questionForm, sidePanel, timeline } from './runs.ts';

const app = setUpApp();
const SOLVED = { timeout: 90_000 };

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const thisRun = (page) => page.getByRole('region', { name: 'This run' });
const statusIs = (page, text) => expect.poll(() => thisRun(page).getByRole('status').first().textContent()).toBe(text);
const ledger = (page) => page.getByRole('list', { name: 'Ledger' }).getByRole('listitem').allTextContents();
const latestHold = (page, text) => expect.poll(async () => (await ledger(page))[0]).toMatch(text);
const summaryIs = (page, text) =>
  expect.poll(() => page.getByTestId('proof-summary').textContent(), SOLVED).toMatch(text);

async function openPayout() {
  const page = await app.open();
  await press(page, 'Payout');
  await canvasReady(page);
  return page;
}

async function request(page, beneficiary, amount) {
  await sidePanel(page).getByRole('textbox', { name: 'beneficiary' }).fill(beneficiary);
  await sidePanel(page).getByRole('textbox', { name: 'amount' }).fill(amount);
  await press(page, 'Run in Sandbox');
}

async function enterCode(page) {
  const form = questionForm(page, /^Enter the code/);
  await form.waitFor();
  const { messages } = await app.api('GET', '/sandbox');
  await form.getByLabel('otp').fill(messages.at(-1).code);
  await form.getByLabel('otp').press('Enter');
}

test('one payout goes all the way, a cancelled one is released, and the limit refuses a third', async () => {
  const page = await openPayout();
  await request(page, 'Meera', '75,000.50');
  await expect.poll(() => cardState(page, 'cooling_off')).toBe('waiting');
  await latestHold(page, /₹75,000\.50.*Held/);
  await thisRun(page).getByRole('button', { name: /^Skip/ }).click();
  await enterCode(page);

  const approval = questionForm(page, /^Approve ₹75,000\.50 to Meera/);
  await press(approval, 'Approve');
  await approval.getByText(/1 of 2/).waitFor();
  expect((await app.api('GET', '/sandbox')).payouts.holds).toMatchObject([{ state: 'held' }]);
  await approval.getByLabel('Answer as').selectOption('2');
  await press(approval, 'Approve');
  await statusIs(page, 'Succeeded');
  await latestHold(page, /₹75,000\.50 to Meera.*Settled/);
  expect(await cardState(page, 'rail')).toBe('done');

  await request(page, 'Meera', '100');
  await latestHold(page, /₹100\.00.*Held/);
  await press(page, 'Cancel run');
  await statusIs(page, 'Cancelled');
  await latestHold(page, /₹100\.00.*Released/);
  await card(page, 'holding').getByRole('img', { name: 'Undone' }).waitFor();
  expect(await page.locator('.wire[data-run=rewound]').count()).toBeGreaterThan(0);
  await page.getByRole('tab', { name: 'Timeline' }).click();
  expect(await timeline(page).getByRole('listitem').last().textContent()).toMatch(
    /^Undo: Hold the funds.*Run:CancelledUndo with “Release funds”/,
  );
  expect(await thisRun(page).getByRole('list', { name: 'What was done' }).textContent()).toBe(
    'Hold the funds was done and later undone (amount ₹100.00).',
  );

  await request(page, 'Priya', '25000');
  await enterCode(page);
  await statusIs(page, 'Refused');
  expect(await thisRun(page).getByText('allows ₹1,00,000.00').count()).toBe(1);
  await card(page, 'pay').getByRole('img', { name: 'Refused' }).waitFor();
  await latestHold(page, /₹25,000\.00.*Released/);
  expect((await app.api('GET', '/sandbox')).payouts.available).toBe(92_499_950);
});

test.each([
  ['a shorter cooling-off', 'cooling_off', 'How long', '23', /23 hours/],
  ['a lower quorum', 'review', 'People who must approve', '1', /people who approved “Send payout” \(1\)/],
])('%s turns a rule red, with a run that shows why', async (_, node, label, value, why) => {
  const page = await openPayout();
  await summaryIs(page, /^\d rules proved/);
  await card(page, node).click();
  await sidePanel(page).getByRole('textbox', { name: label, exact: true }).fill(value);
  await summaryIs(page, '1 rule broken');
  await press(page.getByRole('region', { name: 'Proof' }), 'Show me');
  await expect.poll(() => cardState(page, 'pay'), SOLVED).toBe('blocked');
  expect(await sidePanel(page).textContent()).toMatch(why);
});
