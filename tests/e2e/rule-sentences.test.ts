import { expect, test } from 'vitest';
import { card, openGraph, saveStateIs } from './canvas.ts';
import { button, control, fillAndEnter, inspector, openDefinition, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';
import { payment } from './payment.ts';

const app = setUpApp();
const SOLVED = { timeout: 90_000 };

const summary = (page) => page.getByTestId('proof-summary');
const summaryIs = (page, text) => expect.poll(() => summary(page).textContent(), SOLVED).toMatch(text);
const yourRules = (page) => page.getByRole('list', { name: 'Your rules' });
const sentence = (above) =>
  `Before “Pay”, when the call’s amount is more than ${above.toLocaleString('en')}, require that “Manager” passed.`;
const ruleAbove = (above, description) => ({
  id: 'pay-approval',
  description,
  at: { tool: 'pay' },
  when: `args.amount > ${above}`,
  require: "passed('approval.approved')",
});

test('a common rule whose amount is changed reads with the new amount', async () => {
  const { page, stored } = await openGraph(app, payment());
  await summary(page).click();
  await button(page, 'Add a common rule').click();
  await page.getByLabel('Kind of rule').selectOption('Approval above an amount');
  await page.getByLabel('Is above').fill('10,000');
  await button(page.getByRole('dialog'), 'Add rule').click();
  await button(yourRules(page), sentence(10000)).click();
  await control(inspector(page), 'When: value').selectText();
  await page.keyboard.type('1,00,000');
  await summary(page).click();
  await expect.poll(() => yourRules(page).textContent(), SOLVED).toContain(`${sentence(100000)}Proved`);
  await saveStateIs(page);
  expect((await stored()).rules).toEqual([ruleAbove(100000)]);
});

test('a stored description is never the sentence: a generated one is left out, and an author’s is marked', async () => {
  const rules = [
    ruleAbove(40000, 'pay needs “Manager” when its amount is above 10000.'),
    { ...ruleAbove(50000, 'Policy 7.'), id: 'policy' },
  ];
  const { page, id } = await openGraph(app, payment({ rules }));
  await summaryIs(page, '3 rules proved');
  await summary(page).click();
  await yourRules(page).waitFor();
  expect(await yourRules(page).getByRole('listitem').allTextContents()).toEqual([
    `${sentence(40000)}Proved`,
    `${sentence(50000)}ProvedAuthor’s note: Policy 7.`,
  ]);
  const shield = await card(page, 'send').getByRole('img', { name: 'Proved' }).getAttribute('aria-label');
  expect(shield).toContain(`Proved: ${sentence(40000)} Proved: ${sentence(50000)}`);

  await app.api('POST', `/graphs/${id}/versions`, { revision: 1 });
  await page.goto(`/report/${id}/1`);
  const report = await page.getByRole('table', { name: 'Rules' }).textContent();
  expect(report).toContain(`${sentence(40000)}pay-approvalProved${sentence(50000)}Author’s note: Policy 7.`);
});

test('a new node does not take the place of a deleted one that a rule names', async () => {
  const { page, stored } = await openGraph(app, payment({ rules: [ruleAbove(10000)] }));
  await selectNode(page, 'approval');
  await button(inspector(page), 'Delete node').click();
  await button(page, 'Add Approval').click();
  await selectNode(page, 'approval_2');
  await fillAndEnter(control(inspector(page), 'ID'), 'approval');
  await inspector(page).getByText('The rule before “Pay” still names a missing node “approval”.').waitFor();
  await page.keyboard.press('Escape');

  await summaryIs(page, '1 rule with an error');
  await summary(page).click();
  expect(await yourRules(page).textContent()).toMatch(/require that the missing node “Approval” .*Error/);
  await saveStateIs(page);
  expect((await stored()).nodes.map(({ id }) => id)).not.toContain('approval');
});

test('the name of a deleted tool is given again only on purpose', async () => {
  const { page, stored } = await openGraph(app, payment({ rules: [ruleAbove(10000)] }));
  const left = page.locator('#left-panel');
  await openDefinition(page, 'pay');
  await button(inspector(page), 'Delete tool').click();
  await button(left, 'Add tool').click();
  await fillAndEnter(control(left, 'Name of the new tool'), 'pay');
  await left.getByText('The rule before “Pay” still names a missing tool “pay”.').waitFor();
  await saveStateIs(page);
  expect((await stored()).tools).toBeUndefined();
  await button(left, 'Add it as the missing tool').click();
  await expect.poll(async () => Object.keys((await stored()).tools ?? {})).toEqual(['pay']);
});
