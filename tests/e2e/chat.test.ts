import { beforeEach, expect, test } from 'vitest';
import { canvasReady } from './canvas.ts';
import { setUpApp } from './harness.ts';
import { run, sidePanel } from './runs.ts';

const app = setUpApp();

beforeEach(() => app.api('POST', '/sandbox/reset', {}));

async function openTemplate(name) {
  const page = await app.open('/');
  await page.getByRole('button', { name, exact: true }).click();
  await canvasReady(page);
  return page;
}

const thisRun = (page) => page.getByRole('region', { name: 'This run' });
const lines = (page) => page.getByRole('log', { name: 'Conversation' }).locator('p').allTextContents();
const replyBox = (page) => page.getByRole('textbox', { name: 'Your reply' });

/** Types wherever the focus is, which should be the message box. */
async function reply(page, text) {
  await thisRun(page).getByRole('button', { name: 'End chat' }).waitFor();
  await expect.poll(() => replyBox(page).evaluate((box) => box === document.activeElement)).toBe(true);
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await expect.poll(() => lines(page)).toContain(text);
}

test('a support conversation runs over several turns with no model, and survives a reload', async () => {
  const page = await openTemplate('Support desk');
  await run(page, 'Is there a fee for transfers?');
  // With no model the designer plays it. Giving up shows what the graph does when its model fails.
  const turn = thisRun(page).getByRole('form', { name: /^Play the model/ });
  await turn.getByRole('radio', { name: 'Give up' }).check();
  await turn.getByRole('button', { name: 'Give up' }).click();
  await reply(page, 'What is my <b>balance</b>?');
  await reply(page, 'I have lost my card');
  const confirmation = thisRun(page).getByRole('form', { name: /^Block your card ending 4821/ });
  await confirmation.getByRole('button', { name: 'Approve' }).click();
  await thisRun(page).getByRole('button', { name: 'Talk to a person' }).click();

  // A question for a role is a card, and no part of the customer's conversation.
  const card = thisRun(page).getByRole('form', { name: 'Reply to the customer on ticket TKT-0001.' });
  await card.waitFor();
  expect(await replyBox(page).count()).toBe(0);
  const conversation = [
    expect.stringContaining('Transfers within India are free'),
    'Anything else?',
    'What is my <b>balance</b>?',
    expect.stringContaining('Your balance is ₹1,50,000.'),
    'Anything else?',
    'I have lost my card',
    'Block your card ending 4821? This cannot be undone.',
    'Approved',
    'Your card is now blocked.',
    'Anything else?',
    'Talk to a person',
  ];
  expect(await lines(page)).toEqual(conversation);

  await page.reload();
  await card.getByRole('textbox').fill('A new card is on its way.');
  await card.getByRole('button', { name: 'Send' }).click();
  await expect.poll(() => thisRun(page).getByRole('status').textContent()).toBe('Succeeded');
  expect(await lines(page)).toEqual([...conversation, 'Answered by support agent']);
  expect(await thisRun(page).textContent()).toContain('A new card is on its way.');
});

test('a message that does not arrive is kept, and can be sent again', async () => {
  const page = await openTemplate('Book an appointment');
  await run(page, 'Monday');
  await thisRun(page).getByRole('button', { name: 'Take the earliest' }).waitFor();
  await page.route('**/interrupts/*', (route) => route.abort());
  await replyBox(page).fill('2 pm');
  await replyBox(page).press('Enter');
  await thisRun(page).getByRole('alert').waitFor();
  await expect.poll(() => replyBox(page).inputValue()).toBe('2 pm');

  await page.unroute('**/interrupts/*');
  await thisRun(page).getByRole('button', { name: 'Send' }).click();
  await thisRun(page).getByRole('button', { name: 'Approve' }).click();
  await expect.poll(() => thisRun(page).textContent()).toMatch(/You are booked for Monday .* at 14:00 IST/);
});

test('a template says what it needs before it is run', async () => {
  const page = await app.open('/');
  const needs = (name) => page.getByRole('listitem').filter({ has: page.getByRole('button', { name, exact: true }) });
  expect(await needs('Support desk').textContent()).toContain('Runs as is');
  expect(await needs('File assistant').textContent()).toContain('Live: needs a modelLive: needs “files”');
  await page.getByRole('button', { name: 'File assistant', exact: true }).click();
  await expect.poll(() => sidePanel(page).textContent()).toContain('you play the model');
});
