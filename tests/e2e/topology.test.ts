import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { GraphDocument } from '../../packages/shared/src/index.ts';
import { template } from '../support/src/files.ts';
import { canvasReady, card, centreOf, drag, exportAs, openGraph, pick, port, SOON, saveStateIs } from './canvas.ts';
import { addNamed, button, choose, group, inspector, openDefinition } from './forms.ts';
import { setUpApp } from './harness.ts';
import { sidePanel, timeline } from './runs.ts';

const app = setUpApp();

const NO_TOOLS: GraphDocument = {
  interlock: 1,
  name: 'Refunds',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'agent', kind: 'specialist', instructions: 'Refund an order if the policy allows it.' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'agent' },
    { from: 'agent', port: 'succeeded', to: 'done' },
  ],
};

const edge = (page: Page, name: string): Locator => page.locator(`.react-flow__edge[aria-label^="${name}"]`);

async function drawEdge(page: Page, earlier: string, later: string): Promise<void> {
  await port(page, earlier, 'then').hover();
  await drag(page, await centreOf(port(page, earlier, 'then')), await centreOf(card(page, later)));
}

async function shows(page: Page, tool: string, states: string[]): Promise<void> {
  await expect.poll(() => card(page, tool).locator('.tool-states > *').allTextContents(), SOON).toEqual(states);
}

async function play(page: Page, tool: string, order: string): Promise<void> {
  const form = sidePanel(page).getByRole('form', { name: /Play the model/ });
  await form.locator('label', { has: page.getByRole('radio', { name: new RegExp(`^${tool}`, 'i') }) }).click();
  await form.getByRole('textbox', { name: 'order' }).fill(order);
  const call = form.getByRole('button', { name: /^Call / });
  const { y, height } = await call.boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  await call.click();
}

test('a specialist is given three tools in an order, and the last is refused and then unlocked', async () => {
  const { page, stored } = await openGraph(app, NO_TOOLS);
  await page.setViewportSize({ width: 1280, height: 720 });
  await card(page, 'agent').dblclick();
  for (const [name, effect] of [
    ['find', 'Reads'],
    ['check', 'Reads'],
    ['refund', 'Irreversible'],
  ] as const) {
    await choose(button(page, 'Add a tool'), name, effect);
    await card(page, name).click();
    await addNamed(inspector(page), 'argument', 'order');
  }
  await drawEdge(page, 'find', 'check');
  await drawEdge(page, 'check', 'refund');
  await edge(page, 'Refund only after Check, same order').waitFor({ state: 'attached' });
  await drawEdge(page, 'refund', 'find');
  await page.getByText('Find already comes before Refund (Find → Check → Refund)').first().waitFor();
  await saveStateIs(page);
  expect(Object.values((await stored()).tools ?? {}).map(({ requires }) => requires)).toEqual([
    undefined,
    [{ tool: 'find', same: ['order'] }],
    [{ tool: 'check', same: ['order'] }],
  ]);

  await page.getByRole('tab', { name: 'Run', exact: true }).click();
  await sidePanel(page).getByRole('button', { name: 'Run in Sandbox' }).click();
  await shows(page, 'find', ['Offered']);
  await shows(page, 'refund', ['Locked']);
  await play(page, 'refund', 'A1');
  await shows(page, 'refund', ['Locked', 'Refused']);
  expect(await page.getByRole('status', { name: 'Refused calls' }).textContent()).toMatch(/check.* same order/i);
  await play(page, 'find', 'A1');
  await shows(page, 'check', ['Offered']);
  await play(page, 'check', 'A1');
  await shows(page, 'check', ['Called']);
  await shows(page, 'refund', ['Offered']);
  await play(page, 'refund', 'A1');
  await shows(page, 'refund', ['Awaits approval']);

  await timeline(page).getByRole('listitem').nth(1).click();
  await shows(page, 'refund', ['Locked']);
});

test('the order is edited with the keys alone, undone, and exported as a picture', async () => {
  const { page, stored, original } = await openGraph(app, template('transfer-agent'));
  await card(page, 'agent').press('e');
  await page.getByRole('heading', { name: 'Tools of Banking agent' }).waitFor();
  await canvasReady(page);
  await card(page, 'check_payee').press('c');
  await pick(page, 'Send otp');
  await edge(page, 'Send otp only after Check payee, same beneficiary').press('Enter');
  await page.locator('.order-form:focus').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await edge(page, 'Send otp only after Check payee, any call').waitFor({ state: 'attached' });
  await edge(page, 'Send otp only after Fraud score').press('Delete');
  await expect.poll(async () => (await stored()).tools?.send_otp?.requires, SOON).toEqual([{ tool: 'check_payee' }]);

  for (const _ of ['deleted', 'edited', 'drawn']) await page.keyboard.press('Control+z');
  await expect.poll(stored, SOON).toEqual(original);
  expect((await exportAs(page, 'SVG')).toString()).toContain('>same amount and beneficiary<');

  await card(page, 'notify').press('u');
  await openDefinition(page, 'execute_transfer');
  await page.getByRole('img', { name: /^Lit: .*Banking agent/ }).waitFor({ state: 'attached' });
  expect(await group(inspector(page), 'Ways here').textContent()).toContain('approves when');
});
