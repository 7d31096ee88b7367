import { expect, test } from 'vitest';
import { canvasReady, card, centreOf, drag, openGraph, port, SOON, saveStateIs } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();
const SOLVED = { timeout: 90_000 };

const summary = (page) => page.getByTestId('proof-summary');
const summaryIs = (page, text) => expect.poll(() => summary(page).textContent(), SOLVED).toMatch(text);
const scenariosAre = (page, text) => page.getByRole('status').getByText(text).waitFor(SOLVED);
const runOf = (page, id) => card(page, id).locator('.card').getAttribute('data-run');
const wireOf = (page, id) => page.locator(`.react-flow__edge[data-id="${id}"] .wire`);
const rewire = async (page, from, name, to) =>
  drag(page, await centreOf(port(page, from, name)), await centreOf(card(page, to)));

async function transferWith(change) {
  const document = await readFixture('transfer');
  change(document, (id) => document.nodes.find((node) => node.id === id));
  return document;
}

test('four green scenarios and one red rule: Show me plays the hole, and dragging one edge closes it', async () => {
  const page = await app.open();
  await page.getByRole('button', { name: /Funds transfer with a hole/ }).click();
  await canvasReady(page);
  await summaryIs(page, '1 rule broken');
  const proof = page.getByRole('region', { name: 'Proof' });
  await proof.getByText('All 4 scenarios pass').waitFor(SOON);
  expect(await proof.textContent()).toMatch(/Broken.*require that “Verify the code” passed.*was skipped/);

  await proof.getByRole('button', { name: 'Show me' }).click();
  await expect.poll(() => runOf(page, 'execute'), SOLVED).toBe('blocked');
  expect([await runOf(page, 'review'), await runOf(page, 'check_code')]).toEqual(['done', 'not-taken']);
  expect(await proof.textContent()).toContain('dragging the approved port of Human approval onto New payee?');
  const step = await page.getByRole('complementary', { name: 'Details' }).textContent();
  expect(step).toContain('Here payee known is no.');
  expect(step).toContain('1,50,000');

  await rewire(page, 'review', 'approved', 'payee_new');
  await summaryIs(page, /^\d rules proved, 1 enforced$/);
  expect(await proof.textContent()).toMatch(/Proved.*require that “Verify the code” passed/);
});

test('a rule that rests on a read from before a question is warned of', async () => {
  const { page } = await openGraph(app, 'transfer');
  await page.getByRole('tab', { name: 'Problems' }).click();
  const problems = page.getByRole('list', { name: 'Problems' });
  expect(await problems.textContent(SOLVED)).toContain('rest on what was read at');
});

test('a counterexample that is kept is red until the hole is closed', async () => {
  const { page } = await openGraph(app, 'transfer-flawed');
  await page.getByRole('button', { name: 'Keep as a scenario' }).click(SOLVED);
  await scenariosAre(page, '4 of 5 pass');
  const rule = 'the rule that “Verify the code” passed';
  await page.getByText(`Must not break ${rule}`).first().waitFor();
  await page.getByText(`Expected the run to break no rule, but it broke ${rule}.`).first().waitFor();
  await rewire(page, 'review', 'approved', 'payee_new');
  await scenariosAre(page, '5 of 5 pass');
});

test('a run that would hide a payment is played from its warning, and one click mends it', async () => {
  const { page } = await openGraph(app, await readFixture('effects/specialist-fails-after-paying'));
  await page.getByRole('tab', { name: 'Problems' }).click();
  const warning = page.getByRole('list', { name: 'Problems' }).getByRole('listitem').filter({ hasText: 'is done' });
  expect(await warning.textContent(SOLVED)).toContain('let that end stand even after an irreversible call');
  await warning.getByRole('button', { name: 'Show me' }).click(SOLVED);
  await expect.poll(() => runOf(page, 'sorry'), SOLVED).toBe('unknown');
  expect(await runOf(page, 'done')).toBe('not-taken');

  await page.getByRole('tab', { name: 'Problems' }).click();
  await warning.getByRole('button', { name: 'End the run as unknown' }).click();
  await page.getByText('No path leads to').waitFor(SOON);
  await summaryIs(page, /1 rule (proved|enforced)/);
  expect(await warning.count()).toBe(0);
});

test('a verdict goes with the edit that outdates it, and comes back once the server answers', async () => {
  const { page } = await openGraph(app, 'transfer');
  await summaryIs(page, /rules proved/);
  await summary(page).click();
  const builtIn = page.getByRole('list', { name: 'Built-in rules' });
  expect(await builtIn.textContent()).toMatch(/A person sees and approves each call of “Execute transfer”.*Proved/);

  await page.route('**/api/check', (route) => route.abort());
  await rewire(page, 'review', 'approved', 'execute');
  await page.getByText('The rules cannot be proved now.').waitFor(SOON);
  expect(await summary(page).textContent()).toBe('Rules not proved');
  expect(await page.getByText('Proved', { exact: true }).count()).toBe(0);
  await page.unroute('**/api/check');
  await summaryIs(page, '1 rule broken');
});

test('common rules are ready-made, and proved like any other', async () => {
  const { page, stored } = await openGraph(app, await transferWith((document) => delete document.rules));
  await summary(page).click();
  async function add(kind, fill) {
    await page.getByRole('button', { name: 'Add a common rule' }).click();
    await page.getByLabel('Kind of rule').selectOption(kind);
    await fill?.();
    await page.getByRole('dialog').getByRole('button', { name: 'Add rule' }).click();
  }
  await add('A before B', () => page.getByLabel('This must pass').selectOption('Fraud score'));
  await add('At most once');
  await add('Approval above an amount', () => page.getByLabel('Is above').fill('10000'));

  await summaryIs(page, '1 rule broken');
  const rules = await page.getByRole('list', { name: 'Your rules' }).getByRole('listitem').allTextContents();
  expect(rules.map((text) => /Proved|Broken/.exec(text)?.[0])).toEqual(['Proved', 'Proved', 'Broken']);
  await saveStateIs(page);
  expect((await stored()).rules).toMatchObject([
    { at: { tool: 'execute_transfer' }, require: "passed('fraud.ok')" },
    { require: "calls('execute_transfer') == 0" },
    { when: 'args.amount > 10000', require: "passed('review.approved')" },
  ]);
});

test('a dead branch and a rule that never applies are marked on the canvas', async () => {
  const document = await transferWith(({ rules }, node) => {
    node('route').cases[0].when = "risk == 'fraud' || amount >= 50000";
    node('route').cases[1].when = 'amount >= 60000';
    rules.push({ id: 'idle', description: 'Idle.', at: { node: 'sent' }, when: 'amount < 0', require: 'false' });
  });
  const { page } = await openGraph(app, document);
  await expect.poll(() => wireOf(page, 'route.high').textContent(), SOLVED).toBe('never taken');
  expect(await wireOf(page, 'route.fraud').textContent()).toBe('');
  expect(
    await card(page, 'sent')
      .getByRole('img', { name: /^Never applies: On reaching .*, when amount is less than 0/ })
      .count(),
  ).toBe(1);
});

test('generated scenarios pass and take every edge, and are not added twice', async () => {
  const { page } = await openGraph(app, await transferWith((document) => delete document.scenarios));
  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await page.getByRole('button', { name: 'Generate scenarios' }).click();
  await scenariosAre(page, /^(\d\d) of \1 pass$/);
  await page.getByText(/\b(\d\d) of \1 edges/).waitFor(SOON);
  await page.getByRole('button', { name: 'Generate scenarios' }).click();
  await page.getByText('There are no scenarios to add.').first().waitFor(SOLVED);
});

test('two revisions are compared on the canvas, with a run that differs', async () => {
  const { id } = await app.api('POST', '/graphs', { document: await readFixture('transfer') });
  const document = await transferWith((graph, node) => {
    node('route').cases[1].when = "risk == 'high' || amount > 50000";
    graph.nodes = graph.nodes.filter((one) => one.id !== 'confirm');
    graph.nodes.push({ id: 'thanks', kind: 'say', text: 'Thank you.' });
    graph.edges = graph.edges.filter(({ from, to }) => from !== 'confirm' && to !== 'confirm');
    graph.edges.push({ from: 'execute', port: 'ok', to: 'thanks' }, { from: 'thanks', port: 'next', to: 'sent' });
  });
  await app.api('PUT', `/graphs/${id}`, { revision: 1, document });
  const page = await app.open(`/graphs/${id}`);
  await canvasReady(page);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await page.getByLabel('Compare the graph with').selectOption('1');

  const example = page.getByRole('listitem').filter({ hasText: /₹50,000.*waited for “Human approval”, now does not/ });
  await example.first().waitFor(SOLVED);
  // Choosing the same revision again, from the history, compares again.
  await page.getByRole('button', { name: 'History' }).click();
  await page.getByRole('row', { name: /^Revision 2.*Added “Thanks”/ }).waitFor();
  await page
    .getByRole('row', { name: /^Revision 1/ })
    .getByRole('button', { name: 'Compare' })
    .click();
  await example.first().waitFor(SOLVED);
  expect(await card(page, 'route').textContent()).toContain('Changed');
  expect(await card(page, 'thanks').textContent()).toContain('Added');
  expect(await page.locator('.ghost-card').allTextContents()).toEqual(['NotifyRemoved']);
  expect(await wireOf(page, 'execute.ok').getAttribute('data-change')).toBe('changed');
  expect(await page.locator('.ghost-wires [data-edge="confirm.ok"]').count()).toBe(1);

  await example.first().getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => runOf(page, 'review'), SOLVED).toBe('not-taken');
  await page.getByRole('button', { name: 'Stop comparing' }).click();
  await page.locator('.ghost-card').waitFor({ state: 'detached' });
});
