import { expect, test } from 'vitest';
import { openGraph } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { run, sidePanel, timeline } from './runs.ts';

const app = setUpApp();
const thisRun = (page) => page.getByRole('region', { name: 'This run' });

const ORDER = { type: 'object', properties: { order: { type: 'string' } }, required: ['order'] };
const CLERK = {
  interlock: 1,
  name: 'Returns',
  state: { order: { type: 'string', default: 'A-17' }, reply: { type: 'string' } },
  inputs: ['order'],
  tools: {
    find_order: {
      description: 'Finds an order.',
      effect: 'read',
      connection: 'shop',
      input: ORDER,
      example: { total: 900 },
    },
    restock: { effect: 'write', connection: 'shop', input: ORDER, requires: [{ tool: 'find_order' }] },
  },
  nodes: [
    { id: 'start', kind: 'start' },
    {
      id: 'clerk',
      kind: 'specialist',
      label: 'Clerk',
      instructions: 'Take back the order, once you have found it.',
      reads: ['order'],
      tools: ['find_order', 'restock'],
      writes: ['reply'],
    },
    { id: 'done', kind: 'end', outcome: 'succeeded', reply: '{{ reply }}' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'clerk' },
    { from: 'clerk', port: 'succeeded', to: 'done' },
  ],
};

test('a designer plays the model against stand-ins with faults, across a reload and from the inbox', async () => {
  const { page } = await openGraph(app, CLERK);
  await page.getByRole('tab', { name: 'Run' }).click();
  await sidePanel(page).getByRole('tab', { name: 'Faults' }).click();
  await page.getByLabel('Fault of find_order').selectOption('Fails');
  await expect.poll(async () => (await app.api('GET', '/sandbox')).faults).toEqual({ 'shop.find_order': 'error' });
  await page.getByRole('button', { name: 'Run in Sandbox' }).click();
  const turn = thisRun(page).getByRole('form', { name: /^Play the model/ });
  const call = async (tool, outcome) => {
    await turn.getByRole('radio', { name: tool }).check();
    await turn.getByRole('button', { name: `Call ${tool}` }).click();
    await turn.getByText(`${tool} ${outcome}`, { exact: true }).waitFor();
  };
  await call('restock', 'was refused');
  await call('find_order', 'failed');
  await page.getByLabel('Fault of find_order').selectOption('Works');
  await expect.poll(async () => (await app.api('GET', '/sandbox')).faults).toEqual({});
  await page.reload();
  await call('find_order', 'answered');
  await call('restock', 'answered');
  await thisRun(page).getByText('Stand-ins', { exact: true }).waitFor();
  await timeline(page)
    .getByRole('button', { name: /Called “Restock”/ })
    .getByText('Stand-in')
    .waitFor();

  await page.goto(`${app.url}/inbox`);
  const card = page.getByRole('article');
  await card.getByText('Stand-ins', { exact: true }).waitFor();
  await card.getByRole('radio', { name: 'Final answer' }).check();
  await card.getByRole('textbox', { name: 'reply' }).fill('It is back in stock.');
  await card.getByRole('button', { name: 'Give the answer' }).click();
  await card.getByText('Played by you').waitFor();
  await page.goto(`${app.url}/runs`);
  await page.getByRole('row', { name: /Returns.*Stand-ins.*Succeeded/ }).waitFor();
});

test('the Run panel shows its own run’s code, says why one is wrong, and sees other runs pay', async () => {
  const { page, id } = await openGraph(app, await readFixture('transfer'));
  const startOther = (message) => app.api('POST', `/graphs/${id}/runs`, { input: { message } });
  const messages = async () => (await app.api('GET', '/sandbox')).messages;
  await run(page, 'Send ₹500 to Asha');
  const ask = thisRun(page).getByRole('form', { name: /^Enter the code/ });
  await ask.waitFor();
  await startOther('Send ₹500 to Vikram');
  await expect.poll(messages).toHaveLength(2);
  await startOther('Send ₹700 to Priya');
  await sidePanel(page).getByText('₹1,49,300').waitFor();
  expect(await ask.textContent()).toContain(`${(await messages())[0].code} is your code to pay Asha`);

  await ask.getByLabel('otp').fill('000000');
  await ask.getByRole('button', { name: 'Submit' }).click();
  await ask.getByRole('alert').getByText('The code is wrong').waitFor();
  await page.goto(`${app.url}/inbox`);
  await page.getByRole('article', { name: /Asha/ }).getByText('The code is wrong').waitFor();
  expect(await page.getByRole('alert').getByText('The code is wrong').count()).toBe(1);
});
