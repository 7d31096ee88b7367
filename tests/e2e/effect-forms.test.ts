import { expect, test } from 'vitest';
import { openGraph, saveStateIs } from './canvas.ts';
import { button, choose, control, fillAndEnter, inspector, openDefinition, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';
import { payment } from './payment.ts';

const app = setUpApp();

test('what a graph says about irreversible calls is set in forms, follows a rename, and shows before publishing', async () => {
  const { page, id, stored } = await openGraph(app, payment());
  await app.api('POST', `/graphs/${id}/versions`, { revision: 1 });
  const form = inspector(page);
  await selectNode(page, 'approval');
  await button(form, 'Calls in doubt').click();
  await choose(button(form, 'Add to Settles calls of'), 'pay');
  await selectNode(page, 'put_off');
  await form.getByLabel('End like this even after an irreversible call').check();
  await openDefinition(page, 'pay');
  await form.getByLabel('Safe to repeat').check();
  await control(form, 'Remembers a key for').fill('168');

  await button(page, 'Publish').click();
  const changes = page.getByRole('list', { name: 'Changes to rules and safeguards' });
  expect(await changes.textContent({ timeout: 90_000 })).toMatch(
    /“Pay” is trusted to remember a key for longer.*“Manager” now settles calls.*“Put off” now keeps its outcome/,
  );
  await button(page.getByRole('dialog'), 'Cancel').click();

  await fillAndEnter(control(form, 'Name'), 'pay_out');
  await saveStateIs(page);
  const { nodes, tools } = await stored();
  expect([nodes[2].settles, nodes[5].afterEffects, tools.pay_out.idempotentForMs]).toEqual([
    ['pay_out'],
    true,
    7 * 86_400_000,
  ]);
});

test('a scenario expects the cause of an unknown status', async () => {
  const document = payment({ scenarios: [{ name: 'Paid, then put off', input: { amount: 500 } }] });
  document.edges[5].to = 'put_off';
  const { page, stored } = await openGraph(app, document);
  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await button(page, 'Paid, then put off').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Expect what it does now').click();
  const cause = control(dialog, 'Cause of an unknown status');
  expect(await cause.inputValue()).toBe('refused');
  await cause.selectOption('Failed');
  await expect.poll(() => dialog.getByRole('status').textContent()).toMatch(/cause to be “Failed”/);
  await expect
    .poll(async () => (await stored()).scenarios[0].expect)
    .toMatchObject({ status: 'unknown', cause: 'failed' });
});
