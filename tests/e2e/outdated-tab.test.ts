import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { openGraph } from './canvas.ts';
import { button } from './forms.ts';
import { setUpApp } from './harness.ts';
import { payment } from './payment.ts';

const app = setUpApp();
const SOLVED = { timeout: 90_000 };

/** As another tab would: revision 2 has a higher threshold, and a rule. */
function saveNewer(id) {
  const document = payment({ rules: [{ id: 'once', at: { tool: 'pay' }, require: "calls('pay') == 0" }] });
  document.nodes[1].cases[0].when = 'amount > 20000';
  return app.api('PUT', `/graphs/${id}`, { revision: 1, document });
}

test.each(['Publish', 'Sign off'])('%s in a tab that is behind is refused, and shows what is newer', async (action) => {
  const { page, id } = await openGraph(app, payment());
  await button(page, 'Publish').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Sign-offs').click(SOLVED);
  await saveNewer(id);
  await button(dialog, action).click();

  await dialog.getByText('This tab shows revision 1, but revision 2 was saved').waitFor(SOLVED);
  expect(await dialog.textContent()).toMatch(/A rule is new.*Edits since revision 1.*20,000/);
  expect(await button(dialog, 'Publish').isDisabled()).toBe(true);
  expect((await app.api('GET', `/audit?graphId=${id}`)).items).toEqual([]);
  await audit(page, 'newer revision');

  await button(dialog, 'Open revision 2').click();
  await dialog.getByText('Revision 2 goes live.').waitFor(SOLVED);
  await button(dialog, 'Publish').click();
  await button(page, 'Publish v1').waitFor(SOLVED);
  expect((await app.api('GET', `/graphs/${id}`)).live).toEqual({ version: 1, revision: 2 });
});

test('a tab that is behind does not run a draft that it does not show', async () => {
  const { page, id } = await openGraph(app, payment());
  const runs = async () => (await app.api('GET', `/runs?graphId=${id}`)).items;
  await saveNewer(id);
  await page.getByRole('tab', { name: 'Run' }).click();
  await button(page, 'Run in Sandbox').click();
  await page.getByText('Nothing was run: this tab shows revision 1').waitFor();
  expect(await runs()).toEqual([]);

  await button(page, 'Open revision 2').click();
  await page.getByText('amount > 20,000').first().waitFor();
  await button(page, 'Run in Sandbox').click();
  await expect.poll(runs).toMatchObject([{ revision: 2 }]);
});
