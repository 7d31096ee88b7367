import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, card, centreOf } from './canvas.ts';
import { button, inspector, selectNode } from './forms.ts';
import { readFixture } from './harness.ts';
import { emailOf, PASSWORD, setUpTeam, signIn } from './team.ts';

const team = setUpTeam();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const save = async (document) => (await team.api('POST', '/graphs', { document })).id;
const linksOf = (page) => page.getByRole('navigation', { name: 'Pages' }).getByRole('link').allTextContents();

const transfer = await readFixture('transfer');

test('an admin adds a person, who signs in, and makes a key that is shown once', async () => {
  await save(transfer);
  const page = await team.open('/people');
  await page.getByLabel('Email').fill(emailOf('admin'));
  await page.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await page.getByText('The email or the password is wrong.').waitFor();
  await audit(page, 'signing in');
  await signIn(page, 'admin');

  await button(page, 'Add a person').click();
  await page.getByLabel('Name', { exact: true }).fill('officer');
  await page.getByLabel('Email').fill(emailOf('officer'));
  await page.getByLabel('First password').fill(PASSWORD);
  for (const role of ['view', 'answer', 'reviewer'])
    await page.getByRole('checkbox', { name: role, exact: true }).click();
  await page.getByLabel('Other roles').fill('risk_officer');
  await audit(page, 'a new person');
  await page.keyboard.press('Enter');
  await page.getByText(emailOf('officer')).waitFor();
  expect((await team.api('GET', '/people')).items[1].roles).toEqual(['answer', 'reviewer', 'risk_officer']);

  await button(page, 'Make a key').click();
  await page.getByLabel('Service').fill('billing');
  await page.keyboard.press('Enter');
  const key = await page.getByRole('figure', { name: 'API key' }).locator('pre').textContent();
  const asService = () => fetch(`${team.url}/api/session`, { headers: { Authorization: `Bearer ${key}` } });
  expect((await (await asService()).json()).name).toBe('billing');
  await button(page, 'Done').click();
  await button(page, 'Revoke billing').waitFor();
  await audit(page, 'people and keys');
  await button(page, 'Revoke billing').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await page.getByText(/^Revoked/).waitFor();
  expect((await asService()).status).toBe(401);

  await button(page, 'Account: admin').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in to Interlock' }).waitFor();
  await signIn(page, 'officer');
  await page.getByText('Nothing waits for you').waitFor();
  expect(await linksOf(page)).toEqual(['Inbox']);
});

test('a reviewer on a phone edits one approval and rejects another with a reason', async () => {
  const review = {
    id: 'review',
    kind: 'interrupt',
    question: 'Refund this order?',
    shows: ['order'],
    edits: ['amount'],
    role: 'refunds',
    timeoutMs: 3_600_000,
  };
  const graphId = await save({
    interlock: 1,
    name: 'Refund',
    state: { order: { type: 'string' }, amount: { type: 'integer', maximum: 90_000 } },
    inputs: ['order', 'amount'],
    nodes: [{ id: 'start', kind: 'start' }, review, { id: 'done', kind: 'end', outcome: 'succeeded' }],
    edges: [
      { from: 'start', port: 'next', to: 'review' },
      { from: 'review', port: 'approved', to: 'done' },
    ],
  });
  await team.addPerson('approver', ['view', 'answer', 'refunds']);
  const shop = await team.addService('shop', ['run']);
  const start = async (order) =>
    (await shop('POST', `/graphs/${graphId}/runs`, { input: { order, amount: 75_000 } })).id;
  const [first, second] = [await start('A-1'), await start('B-2')];

  const page = await team.openAs('approver', '/inbox', { ...PHONE, colorScheme: 'dark' });
  const cardOf = (order) => page.getByRole('article').filter({ hasText: order });
  await cardOf('B-2')
    .getByText(/Expires in/)
    .waitFor();
  await audit(page, 'the inbox');
  expect(await linksOf(page)).toContain('Inbox2 waiting');
  const placeOfSecond = async () => (await cardOf('B-2').boundingBox()).y + (await page.evaluate('scrollY'));
  const before = await placeOfSecond();
  await cardOf('A-1').getByLabel('amount').fill('60000');
  await button(cardOf('A-1'), 'Approve').tap();
  await cardOf('A-1').getByText('Approved by you').waitFor();
  expect(await placeOfSecond()).toBe(before);
  await expect.poll(() => linksOf(page)).toContain('Inbox1 waiting');
  await button(cardOf('B-2'), 'Reject').tap();
  await cardOf('B-2').getByLabel('Reason').fill('Already refunded');
  await button(cardOf('B-2'), 'Confirm rejection').tap();
  await cardOf('B-2').getByText('Rejected by you').waitFor();

  expect(await shop('GET', `/runs/${first}`)).toMatchObject({ status: 'succeeded', state: { amount: 60_000 } });
  expect(await shop('GET', `/runs/${second}`)).toMatchObject({
    status: 'refused',
    problem: { message: 'Already refunded' },
  });
  const desk = await team.openAs('approver', `/graphs/${graphId}?run=${second}`);
  await desk
    .getByRole('list', { name: 'Who did what' })
    .getByText(/Rejected by approver.*Already refunded/)
    .waitFor();
});

test('a viewer reads a graph, and nothing that they do is sent as a change', async () => {
  const graphId = await save(transfer);
  await team.addPerson('viewer', ['view']);
  const page = await team.openAs('viewer', `/graphs/${graphId}`);
  const refused = [];
  page.on('response', (response) => response.ok() || refused.push(response.url()));
  await canvasReady(page);
  await page.getByText('View only').waitFor();

  await selectNode(page, 'review');
  expect(await inspector(page).getByLabel('Label', { exact: true }).isDisabled()).toBe(true);
  const { x, y } = await centreOf(card(page, 'review'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 90, { steps: 3 });
  await page.mouse.up();
  await card(page, 'review').focus();
  for (const key of ['Delete', 'a', 'ArrowLeft']) await page.keyboard.press(key);
  await page.getByText('Nothing was changed').first().waitFor();
  await audit(page, 'a read-only graph');

  expect([await page.getByRole('dialog').count(), await card(page, 'review').count(), refused]).toEqual([0, 1, []]);
  expect((await team.api('GET', `/graphs/${graphId}`)).revision).toBe(1);
  await page.getByRole('link', { name: 'All graphs' }).click();
  await page.getByRole('heading', { name: 'Your graphs' }).waitFor();
  expect(await page.getByRole('button', { name: /Blank graph|^Delete/ }).count()).toBe(0);
});

test('an edit made after the session ended is saved once its author signs in again', async () => {
  const graphId = await save(transfer);
  const { id } = await team.addPerson('editor', ['edit']);
  const page = await team.openAs('editor', `/graphs/${graphId}`);
  await canvasReady(page);
  await page.getByLabel('Graph name').focus();
  await page.route(
    '**/api/graphs/*',
    async (route) => {
      await team.api('PUT', `/people/${id}`, { password: 'another long password' });
      await route.continue();
    },
    { times: 1 },
  );
  await page.getByLabel('Graph name').fill('Renamed in between');
  await page.getByRole('heading', { name: 'Sign in again' }).waitFor();
  await signIn(page, 'editor', 'another long password');
  await page.getByTestId('save-state').getByText('Saved', { exact: true }).waitFor();
  expect((await team.api('GET', `/graphs/${graphId}`)).document.name).toBe('Renamed in between');
});
