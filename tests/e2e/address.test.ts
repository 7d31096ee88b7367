import { expect, test } from 'vitest';
import { card, openGraph } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { sidePanel, timeline } from './runs.ts';

const app = setUpApp();

const thisStep = (page) => page.getByRole('region', { name: 'This step' });
const press = (page, name) => sidePanel(page).getByRole('button', { name, exact: true }).click();
const addressHas = (page, text) => page.waitForURL((url) => decodeURIComponent(url.hash).includes(text));

async function simulate(page, message) {
  await page.getByRole('banner').getByRole('button', { name: 'Simulate' }).click();
  await sidePanel(page).getByLabel('Ask at every tool').uncheck();
  await sidePanel(page).getByLabel('message').fill(message);
  await press(page, 'Start simulation');
  await press(page, 'Skip to a breakpoint or the end');
}

test('a typed input is read by the sandbox, and its place is shared without the code', async () => {
  const { page } = await openGraph(app, 'transfer');
  const bank = await app.api('GET', '/sandbox');
  await simulate(page, 'Send ₹9,000 to Arjun');
  await thisStep(page).getByLabel('otp').fill('482913');
  await press(page, 'Reply');
  await addressHas(page, 'ask_code');
  await press(page, 'Skip to a breakpoint or the end');
  expect(await thisStep(page).textContent()).toMatch(/9,?000 sent to Arjun.*Stand-ins.*stood in for Check balance, /);
  const row = (name) => timeline(page).getByRole('button', { name }).last();
  expect(await row(/^Read the request/).textContent()).not.toContain('Stand-in');
  expect(await row(/^Execute transfer/).textContent()).toContain('Stand-in');
  expect(await app.api('GET', '/sandbox')).toEqual(bank);

  await row(/^Verify the code/).click();
  await press(page, 'Change the reply');
  await thisStep(page).getByRole('radio', { name: 'refused' }).check();
  await thisStep(page).getByLabel('Message').fill('482913 has expired');
  await press(page, 'Go on from here');
  await addressHas(page, 'expired');
  await press(page, 'Skip to a breakpoint or the end');
  expect(await thisStep(page).getByRole('alert').textContent()).toBe('*** has expired');
  const [step] = /Step (\d+) of \d+/.exec(await sidePanel(page).textContent()) ?? [];
  await addressHas(page, `step=${step?.split(' ')[1]}&`);
  expect(page.url() + JSON.stringify(await page.evaluate(() => history.state))).not.toContain('482913');

  const shared = await app.open(page.url());
  await sidePanel(shared).getByText(`${step}`).waitFor();
  expect(await thisStep(shared).textContent()).toContain('pay Arjun');
});

test('a scenario and its step survive a reload, and Back leaves it at once', async () => {
  const { page } = await openGraph(app, 'transfer');
  await page.getByRole('banner').getByRole('button', { name: 'Simulate' }).click();
  await press(page, '₹2,00,000 is more than the balance');
  await press(page, 'Skip to a breakpoint or the end');
  await card(page, 'funds').click();
  await addressHas(page, 'nodes=funds');
  await page.reload();
  await thisStep(page).getByText('Decided at Enough funds?').waitFor();
  await sidePanel(page).getByRole('button', { name: 'Edit this node' }).waitFor();

  await page.goBack();
  await sidePanel(page).getByRole('button', { name: 'Start simulation' }).waitFor();
  await page.goForward();
  await thisStep(page).getByText('Decided at Enough funds?').waitFor();
});

test('Back leaves a subgraph, and a stale or garbled address opens the graph', async () => {
  const { page } = await openGraph(app, await readFixture('../../templates/research'));
  const bare = page.url();
  await card(page, 'research').dblclick();
  await card(page, 'look').click();
  await addressHas(page, 'nodes=look');
  await page.reload();
  await page.locator('.selected[data-id="look"]').waitFor();
  await page.goBack();
  await card(page, 'research').waitFor();
  await page.goForward();
  await card(page, 'look').waitFor();

  const stale = await app.open(`${bare}#in=gone&nodes=%&step=x&input={"top`);
  await stale.getByText('The simulation in this link is cut short or damaged.').first().waitFor();
  await card(stale, 'research').waitFor();
  await stale.waitForURL(bare);
});

test('the empty form for a model’s reply finds no fault before anything is typed', async () => {
  const { page } = await openGraph(app, await readFixture('../../templates/transfer-agent'));
  await simulate(page, 'A request that no scenario has');
  await sidePanel(page).getByRole('button', { name: 'Reply', exact: true }).waitFor();
  expect(await thisStep(page).textContent()).not.toContain('not valid');
});

test('a specialist’s reply from a scenario brings that scenario’s calls', async () => {
  const { page } = await openGraph(app, await readFixture('../../templates/transfer-agent'));
  await simulate(page, 'Send ₹500 to Priya');
  await press(page, 'Reply');
  await timeline(page)
    .getByRole('button', { name: /send.otp/i })
    .first()
    .waitFor();
  expect(await timeline(page).textContent()).toMatch(/fraud.score/i);
});
