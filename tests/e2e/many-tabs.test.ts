import { expect, test } from 'vitest';
import { canvasReady } from './canvas.ts';
import { button } from './forms.ts';
import { readFixture } from './harness.ts';
import { questionForm, timeline } from './runs.ts';
import { setUpTeam, signIn } from './team.ts';

const team = setUpTeam();
const APPROVAL = /^Approve ₹75,?000 to/;
const OPTIONS = { viewport: { width: 1280, height: 820 }, reducedMotion: 'reduce' } as const;

async function waitingRuns(count, name) {
  await team.api('POST', '/sandbox/reset', {});
  await team.addPerson(name, ['view', 'answer', 'reviewer']);
  const { id } = await team.api('POST', '/graphs', { document: await readFixture('transfer') });
  const urls = [];
  for (let index = 0; index < count; index++) {
    const run = await team.api('POST', `/graphs/${id}/runs`, { input: { message: 'Send ₹75,000 to Priya' } });
    urls.push(`/graphs/${id}?run=${run.id}`);
  }
  return urls;
}

async function openTab(context, url) {
  const tab = await context.newPage();
  await tab.goto(url);
  await canvasReady(tab);
  await questionForm(tab, APPROVAL).waitFor();
  return tab;
}

const approve = (tab) => button(questionForm(tab, APPROVAL), 'Approve').click();

async function expectEachStepOnce(tab) {
  await tab.getByRole('tab', { name: 'Timeline' }).click();
  await timeline(tab).getByText('Execute transfer', { exact: true }).waitFor();
  for (const step of ['Read the request', 'Execute transfer'])
    expect(await timeline(tab).getByText(step, { exact: true }).count()).toBe(1);
}

test('eight tabs follow waiting runs through the closing of the first, a restart and signing out', async () => {
  const urls = await waitingRuns(7, 'clerk');
  const first = await team.openAs('clerk', urls[0], OPTIONS);
  await questionForm(first, APPROVAL).waitFor();
  const tabs = [];
  for (const url of [...urls.slice(1), urls[1]]) tabs.push(await openTab(first.context(), url));

  // The last tab shows the same run as the second.
  await approve(tabs[6]);
  await expectEachStepOnce(tabs[6]);
  await expectEachStepOnce(tabs[0]);

  await first.close();
  await approve(tabs[1]);
  await expectEachStepOnce(tabs[1]);

  await team.restartServer();
  await approve(tabs[2]);
  await expectEachStepOnce(tabs[2]);

  await tabs[0].evaluate(() => fetch('/api/sign-out', { method: 'POST' }));
  await signIn(tabs[3], 'clerk');
  await approve(tabs[3]);
  await expectEachStepOnce(tabs[3]);
}, 400_000);

test('a browser without shared workers follows a run all the same', async () => {
  const [url] = await waitingRuns(1, 'teller');
  const context = (await team.openAs('teller', '/', OPTIONS)).context();
  await context.addInitScript(() => delete window.SharedWorker);
  const tab = await openTab(context, url);
  await approve(tab);
  await expectEachStepOnce(tab);
});

test('the sign-in form that opens when another tab signs out does not take the keys of someone who is typing', async () => {
  await team.addPerson('writer', ['edit']);
  const page = await team.openAs('writer', '/templates/chain', OPTIONS);
  await canvasReady(page);
  await page.evaluate(() => fetch('/api/sign-out', { method: 'POST' }));
  await page.getByLabel('Graph name').fill('Half a');
  const form = page.getByRole('dialog', { name: 'Sign in again' });
  await form.waitFor();
  await page.keyboard.type(' name\n');
  expect(await form.getByLabel('Email').inputValue()).toBe('');
  await signIn(page, 'writer');
  await page.waitForURL(/\/graphs\//);
  expect((await team.api('GET', new URL(page.url()).pathname)).document.name).toBe('Half a');
});
