import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { card, exportAs } from './canvas.ts';
import { button, control, inspector } from './forms.ts';
import { setUpApp } from './harness.ts';
import { cardState, sidePanel } from './runs.ts';
import { interlockCommand } from './server.ts';

const app = setUpApp();

/** Counts every press of the pointer in the page, and notes each key that is neither text nor Enter. */
function watchInput() {
  const seen = { clicks: 0, shortcuts: [] };
  Object.assign(window, { seen });
  const onPress = ({ target }) => {
    // A native list takes a second press, which the page does not see.
    seen.clicks += target.closest('select') ? 2 : 1;
  };
  const onKey = ({ key, target, ctrlKey, metaKey }) => {
    const isText = key.length === 1 && !ctrlKey && !metaKey && target.matches('input, textarea, [contenteditable]');
    if (!isText && key !== 'Enter' && key !== 'Shift') seen.shortcuts.push(key);
  };
  window.addEventListener('pointerdown', onPress, true);
  window.addEventListener('keydown', onKey, true);
}

/** Follows the tutorial. Only real presses and keys are used, since `fill` would reach a box without a click. */
async function drawRefundFlow(page) {
  const [form, palette, dialog] = [inspector(page), page.locator('#left-panel'), page.getByRole('dialog')];
  const type = async (box, text) => {
    await box.and(page.locator(':focus')).waitFor();
    await page.keyboard.type(text);
  };
  const addTool = async (label, effect) => {
    await button(palette, 'Add Tool').click();
    await card(page, 'tool').and(page.locator(':focus')).waitFor();
    await control(form, 'Label').click();
    await type(control(form, 'Label'), label);
    await button(form, `New tool: ${effect}`).click();
  };

  await button(page, 'Blank graph').click();
  await page.getByText('Add the first step').waitFor();
  await page.getByText('No problems').waitFor();
  await card(page, 'start').click();
  await button(form, 'Add to Given when a run starts').click();
  await type(page.locator('[cmdk-input]'), 'order');
  await page.getByRole('option', { name: 'Text' }).first().click();

  await addTool('Find the order', 'Reads');
  await type(control(form, 'Sample reply'), '{"amount": 12500}');
  await button(form, 'Send order').click();
  await button(form, 'Save amount').click();

  await button(palette, 'Pattern: Parallel checks').click();
  await button(dialog, 'Add').click();
  await button(palette, 'Pattern: Approval above an amount').click();
  await type(control(dialog, 'Ask a person above'), '10,000');
  await button(dialog, 'Add').click();

  await addTool('Refund', 'Irreversible');
  await button(form, 'Send order').click();
  await button(form, 'Send amount').click();
  await page
    .getByRole('button', { name: /^Let “Approval” .*only above 10,000$/ })
    .first()
    .click();
  await button(page, 'End the run as unknown').first().click();
  await page.getByRole('banner').getByText('3 rules proved').waitFor();
}

async function testOnCommandLine(bytes) {
  const directory = await mkdtemp(join(tmpdir(), 'interlock-refund-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  const file = join(directory, 'refund.json');
  await writeFile(file, bytes);
  const { stdout } = await promisify(execFile)(process.execPath, [...interlockCommand, 'test', file, '--json']);
  return JSON.parse(stdout);
}

test('the refund flow goes from a blank graph to a lit sandbox run in at most 40 clicks', async () => {
  const page = await app.open();
  await page.evaluate(watchInput);
  await drawRefundFlow(page);
  await page.getByRole('banner').getByRole('button', { name: /^Run/ }).click();
  await sidePanel(page).getByRole('textbox', { name: 'order' }).click();
  await page.keyboard.type('A-17');
  await button(sidePanel(page), 'Run in Sandbox').click();
  await button(sidePanel(page), 'Approve').click();

  await expect.poll(() => cardState(page, 'done')).toBe('done');
  for (const id of ['find_the_order', 'fraud_check', 'policy_check', 'approval', 'refund'])
    expect(await cardState(page, id), id).toBe('done');
  await page.getByRole('region', { name: 'This run' }).getByText('Stand-ins', { exact: true }).first().waitFor();
  await page
    .getByRole('region', { name: 'Canvas' })
    .getByText(/10,000/)
    .first()
    .waitFor();
  const { clicks, shortcuts } = await page.evaluate('seen');
  expect(shortcuts).toEqual([]);
  expect(clicks).toBeGreaterThan(20);
  expect(clicks).toBeLessThanOrEqual(40);

  // What was drawn takes the same path on the command line.
  await button(sidePanel(page), 'Save as scenario').click();
  await control(page.getByRole('dialog'), 'Name').fill('Approved');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const { ok, scenarios } = await testOnCommandLine(await exportAs(page, 'JSON'));
  expect(ok).toBe(true);
  expect(scenarios[0].result.path.slice(-4)).toEqual([
    'needs_approval.large',
    'approval.approved',
    'cleared.next',
    'refund.ok',
  ]);
  expect(scenarios[0].result.effects).toMatchObject([{ tool: 'refund', args: { order: 'A-17', amount: 12500 } }]);
}, 300_000);
