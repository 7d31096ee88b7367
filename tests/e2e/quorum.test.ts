import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { questionForm, sidePanel, timeline } from './runs.ts';

const app = setUpApp();
const document = await readFixture('time/quorum');

async function started() {
  const { id } = await app.api('POST', '/graphs', { document });
  return app.api('POST', `/graphs/${id}/runs`, { input: { amount: 5 }, draft: true, standIns: true });
}

async function approveAsTwo(page, place) {
  const form = questionForm(page, /Pay 5/);
  const approve = form.getByRole('button', { name: 'Approve' });
  await form.getByText('Needs 2 different people to approve').waitFor();
  await approve.click();
  await form.getByText('1 of 2 approved, by Local user').waitFor();
  expect(await approve.isDisabled()).toBe(true);
  await audit(page, place);
  await form.getByLabel('Answer as').selectOption('Person 2');
  await approve.click();
}

const statusOf = async ({ id }) => (await app.api('GET', `/runs/${id}`)).status;

test('in the inbox, the user of a sandbox approves once, and then as a second person', async () => {
  const run = await started();
  await approveAsTwo(await app.open('/inbox'), 'a quorum in the inbox');
  await expect.poll(() => statusOf(run)).toBe('succeeded');
});

test('the Run panel does the same, and the timeline has each approval', async () => {
  const run = await started();
  const page = await app.open(`/graphs/${run.graphId}?run=${run.id}`, { reducedMotion: 'reduce' });
  await approveAsTwo(page, 'a quorum in the Run panel');
  await sidePanel(page).getByRole('list', { name: 'Who did what' }).getByText('Person 2').waitFor();
  expect(await timeline(page).textContent()).toContain('Approved by Local user, 1 of 2');
});

test('the simulator answers as a named person, and refuses their second approval', async () => {
  const { id } = await app.api('POST', '/graphs', { document });
  const page = await app.open(`/graphs/${id}`, { reducedMotion: 'reduce' });
  await canvasReady(page);
  await page.getByRole('banner').getByRole('button', { name: 'Simulate' }).click();
  const panel = sidePanel(page);
  await panel.getByLabel('amount').fill('5');
  await page.keyboard.press('Enter');
  for (const outcome of ['1 of 2 approved, by Ann', 'Ann has already approved']) {
    await panel.getByLabel('Answered by').fill('Ann');
    await panel.getByRole('button', { name: 'Reply', exact: true }).click();
    await panel.getByText(outcome).waitFor();
  }
  expect(await timeline(page).textContent()).toContain('Approved by Ann, 1 of 2');
});
