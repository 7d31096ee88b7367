import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { modelServer } from '../../packages/runtime/src/testing/model-server.ts';
import { openGraph, saveStateIs } from './canvas.ts';
import { button, choose, control, inspector, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';
import { run, sidePanel, timeline } from './runs.ts';

const directory = mkdtempSync(join(tmpdir(), 'interlock-config-'));
const config = join(directory, 'interlock.config.json');
writeFileSync(config, '{}');
const app = setUpApp(['--config', config]);
afterAll(() => rmSync(directory, { recursive: true }));

const AGENT = JSON.parse(readFileSync(join(import.meta.dirname, '../../templates/transfer-agent.json'), 'utf8'));

async function openWithModel(script) {
  writeFileSync(config, JSON.stringify({ models: { default: (await modelServer(script)).config } }));
  await app.restartServer();
  return openGraph(app, AGENT);
}

test('a reply shows in the Run panel, or below another, as it is written, and the run gives its account', async () => {
  let finish = () => undefined;
  const until = new Promise((resolve) => {
    finish = resolve;
  });
  const { page } = await openWithModel([
    { calls: [{ tool: 'check_balance' }] },
    { text: 'You have ₹1,50,000.', until },
  ]);
  await page.getByRole('tab', { name: 'Run' }).click();
  await run(page, 'What is my balance?');
  await sidePanel(page).getByText('Banking agent is writing').waitFor();
  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByRole('region', { name: 'Open questions' }).getByText('Banking agent is writing').waitFor();
  await page.getByRole('tab', { name: 'Run' }).click();
  await sidePanel(page).getByText('You have ₹1,50,000.').waitFor();
  finish();
  await sidePanel(page).getByText('2 model requests, 1 tool call, 30 tokens').waitFor();
  expect(await sidePanel(page).getByText('is writing').count()).toBe(0);
});

test('a scenario is tried with the model, and stepped through turn by turn', async () => {
  const pay = { tool: 'execute_transfer', args: { amount: 500, beneficiary: 'Priya' } };
  const { page } = await openWithModel([
    { text: 'Paying now.', calls: [pay, { tool: 'check_balance' }] },
    { text: 'I sent ₹500.' },
    { text: 'I could not pay.' },
  ]);
  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await button(page, 'Try with the real model').first().click();
  await page.getByRole('dialog').getByText('calls of “Execute transfer” to be 1, but it is 0').waitFor();
  await button(page.getByRole('dialog'), 'Step through').click();
  const steps = timeline(page).getByRole('button', { name: 'Banking agent' });
  await expect
    .poll(() => steps.allTextContents())
    .toEqual(
      [
        'The model asks for “Execute transfer” and “Check balance”',
        '“Execute transfer” was not allowed',
        'Called “Check balance” · It went through',
        'no call of “Execute transfer” has ended ok',
        'I could not pay.',
      ].map((text) => expect.stringContaining(text)),
    );
  await steps.first().click();
  await sidePanel(page).getByText('Paying now.').waitFor();
  await steps.nth(3).click();
  await sidePanel(page).getByText('Sent back').waitFor();
});

test("a specialist's limits and checks are set in the inspector", async () => {
  const { page, stored } = await openGraph(app, AGENT);
  await selectNode(page, 'agent');
  const form = inspector(page);
  await control(form, 'Most tools offered').fill('3');
  await control(form, 'Most reads at once').fill('2');
  await choose(button(form, 'Add to Answers only from'), 'check_balance');
  await choose(button(form, 'Add to Quotes must be real in'), 'reply');
  await choose(button(form, 'Add claim to check'), 'notify');
  await control(form, 'May say these only if it ran').last().fill('receipt is on its way');
  await saveStateIs(page);
  const { maxTools, maxConcurrent, checks } = (await stored()).nodes.find(({ id }) => id === 'agent');
  expect([maxTools, maxConcurrent, checks.context, checks.quotes, checks.claims.at(-1)]).toEqual([
    3,
    2,
    ['check_balance'],
    ['reply'],
    { tool: 'notify', phrases: ['receipt is on its way'] },
  ]);
});
