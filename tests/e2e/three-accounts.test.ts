import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, card, centreOf, drag, port, saveStateIs } from './canvas.ts';
import { button } from './forms.ts';
import { sidePanel } from './runs.ts';
import { setUpTeam } from './team.ts';

const team = setUpTeam();
const SOLVED = { timeout: 90_000 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const rowsOf = (page, table) => page.getByRole('table', { name: table }).locator('tbody tr').allTextContents();
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

/** Sends what the page's own controls do not offer, with that person's session. */
const postFrom = (page, path, body) =>
  page.evaluate(
    async ([url, json]) => (await fetch(url, { method: 'POST', body: json })).json(),
    [`/api${path}`, JSON.stringify(body)],
  );

test('a rule is mended and published, a service runs it, and only a reviewer can approve', {
  timeout: 600_000,
}, async () => {
  await team.addPerson('designer', ['edit', 'publish']);
  await team.addPerson('clerk', ['view', 'answer']);
  await team.addPerson('officer', ['publish', 'answer', 'reviewer']);
  const payments = await team.addService('payments', ['run']);

  // The designer is stopped by a broken rule, in the dialog and by the server.
  const designer = await team.openAs('designer');
  await designer.getByRole('button', { name: /Funds transfer with a hole/ }).click();
  await canvasReady(designer);
  const dialog = designer.getByRole('dialog');
  await button(designer, 'Publish').click();
  await dialog.getByText('A rule is broken.').waitFor(SOLVED);
  const id = new URL(designer.url()).pathname.split('/').at(-1);
  expect(await button(dialog, 'Publish').isDisabled()).toBe(true);
  const overrides = [{ rule: 'new-payee-otp', reason: 'It is urgent' }];
  expect(await postFrom(designer, `/graphs/${id}/versions`, { revision: 1, overrides })).toMatchObject({
    status: 422,
    obstacles: [{ type: 'broken', name: 'new-payee-otp' }],
  });
  await button(dialog, 'Cancel').click();

  // One edge mends it. The officer signs that off, and the designer publishes it.
  await drag(
    designer,
    await centreOf(port(designer, 'review', 'approved')),
    await centreOf(card(designer, 'payee_new')),
  );
  await designer
    .getByTestId('proof-summary')
    .getByText(/rules proved/)
    .waitFor(SOLVED);
  await saveStateIs(designer);
  const officer = await team.openAs('officer', `/graphs/${id}`);
  await button(officer, 'Publish').click();
  await officer.getByLabel('What you checked').fill('A new payee needs the code', SOLVED);
  await button(officer, 'Sign off').click();
  await officer.getByRole('list', { name: 'Sign-offs' }).getByText('Reviewed').waitFor();
  await button(designer, 'Publish').click();
  await dialog.getByRole('list', { name: 'Sign-offs' }).getByText('officer').waitFor(SOLVED);
  await button(dialog, 'Publish').click();
  await button(designer, 'Publish v1').waitFor(SOLVED);

  // A service's run gets the version, whatever becomes of the draft.
  await card(designer, 'review').click();
  await designer.keyboard.press('Delete');
  await card(designer, 'review').waitFor({ state: 'detached' });
  await saveStateIs(designer);
  const started = await payments('POST', `/graphs/${id}/runs`, { input: { message: 'Send ₹75,000 to Priya' } });
  const run = () => payments('GET', `/runs/${started.id}`);
  await expect.poll(run).toMatchObject({ status: 'waiting', version: 1, interrupts: [{ role: 'reviewer' }] });

  // The clerk lacks the role.
  const clerk = await team.openAs('clerk', `/graphs/${id}?run=${started.id}`);
  await sidePanel(clerk).getByText('Answering needs the role “reviewer”').waitFor();
  const answerPath = `/runs/${started.id}/interrupts/${encodeURIComponent((await run()).interrupts[0].id)}`;
  expect(await postFrom(clerk, answerPath, { port: 'approved' })).toMatchObject({ status: 403 });
  await clerk.goto('/inbox');
  await clerk.getByText('Nothing waits for you').waitFor();
  expect(await team.api('GET', '/sandbox')).toMatchObject({ balance: 150_000, transfers: [] });

  // The officer approves from the inbox, on a phone.
  const phone = await team.openAs('officer', '/inbox', PHONE);
  const question = phone.getByRole('article', { name: /Approve ₹75,?000 to priya/i });
  await button(question, 'Approve').tap();
  await expect.poll(run).toMatchObject({ status: 'succeeded' });
  expect(await team.api('GET', '/sandbox')).toMatchObject({ balance: 75_000, transfers: [{ amount: 75_000 }] });

  // The audit log and the report show it all.
  const approved = new RegExp(
    `officer Approved “Approve ₹75,?000 to priya\\?” As reviewer.*75,000.*${started.id}`,
    'i',
  );
  const refused = /clerk Was not allowed to answer “Approve ₹75,?000.*reviewer/;
  const published = /designer Published version 1/;
  await clerk.getByRole('link', { name: 'Audit log' }).click();
  await clerk.getByText('Made the API key payments').waitFor();
  await audit(clerk, 'audit log');
  await clerk.getByLabel('Graph', { exact: true }).selectOption(id);
  await expect
    .poll(() => rowsOf(clerk, 'Audit log'))
    .toEqual(matching(approved, refused, published, /officer Signed off revision \d+ Fingerprint/));

  await clerk
    .getByRole('link', { name: /version 1/ })
    .first()
    .click();
  await expect.poll(() => rowsOf(clerk, 'Audit trail')).toEqual(matching(approved, refused, published));
  const rules = await rowsOf(clerk, 'Rules');
  expect(rules).toContainEqual(
    expect.stringMatching(/^Before “Execute transfer”, when payee known is no.*Author’s note: A new payee/),
  );
  expect(rules).toEqual(matching(...Array(6).fill(/Proved$/), /Enforced$/));
  expect(await rowsOf(clerk, 'Scenarios')).toEqual(matching(...Array(4).fill(/Passed$/)));
  expect(await rowsOf(clerk, 'Sign-offs')).toEqual(matching(/officerA new payee needs the codeReviewed/));
  expect(await clerk.getByRole('figure').textContent()).toContain('Human approval');
  await audit(clerk, 'report');
});
