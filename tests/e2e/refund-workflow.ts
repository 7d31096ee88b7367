import type { Page } from 'playwright-core';
import { canvasReady, card, centreOf, drag, port } from './canvas.ts';
import { addNamed, button, choose, control, fillAndEnter, group, inspector, say, selectNode } from './forms.ts';

/** Adds a node from the palette. It goes after the first open port of the node that is selected. */
async function addNode(page: Page, kind: string, id: string, label: string): Promise<void> {
  await button(page.locator('#left-panel'), `Add ${kind}`).click();
  await control(inspector(page), 'Label').fill(label);
  await fillAndEnter(control(inspector(page), 'ID'), id);
  await card(page, id).waitFor();
}

/** Creates the tool of the selected node from its picker, declares it, and goes back to wire it to the state. */
async function createTool(
  page: Page,
  name: string,
  effect: string,
  args: string[],
  result: { name: string; type: string; example: string },
): Promise<void> {
  const form = inspector(page);
  await choose(control(form, 'Tool'), name, effect);
  await button(form, 'Edit tool').click();
  for (const argument of args) await addNamed(form, 'argument', argument);
  await addNamed(form, 'part', result.name);
  await control(form, `Type of ${result.name}`).selectOption({ label: result.type });
  await control(form, 'Has an example').check();
  await control(group(form, 'Example'), result.name).fill(result.example);
  await form.getByRole('button', { name: 'Back to' }).click();
  await button(form, 'Fill from fields').click();
  await button(form, `Save ${result.name}`).click();
}

/** Two look-ups side by side, a router that declines too large a refund, an approval, the refund, and a rule on it. */
export async function buildRefundWorkflow(page: Page): Promise<void> {
  const form = inspector(page);
  await button(page, 'Blank graph').click();
  await canvasReady(page);
  await page.getByLabel('Graph name').fill('Refund');

  await selectNode(page, 'start');
  await choose(button(form, 'Add to Given when a run starts'), 'order', 'Text');
  await choose(button(form, 'Add to Given when a run starts'), 'amount', 'Whole number');

  await addNode(page, 'Fan-out', 'checks', 'Look up both');
  await fillAndEnter(control(form, 'Name of branch 1'), 'order');
  await fillAndEnter(control(form, 'Name of branch 2'), 'history');
  await addNode(page, 'Tool', 'find_order', 'Find the order');
  await createTool(page, 'get_order', 'Reads', ['order'], { name: 'paid', type: 'Whole number', example: '1200' });
  await addNode(page, 'Join', 'checked', 'Both known');
  await selectNode(page, 'checks');
  await addNode(page, 'Tool', 'find_refunds', 'Earlier refunds');
  await createTool(page, 'count_refunds', 'Reads', ['order'], { name: 'refunds', type: 'Whole number', example: '0' });
  await page.getByRole('button', { name: 'Fit to the window' }).click();
  await port(page, 'find_refunds', 'ok').hover();
  await drag(page, await centreOf(port(page, 'find_refunds', 'ok')), await centreOf(card(page, 'checked')));

  await selectNode(page, 'checked');
  await addNode(page, 'Router', 'route', 'Refundable?');
  await fillAndEnter(control(form, 'Name of case 1'), 'no');
  await say(form, 'When', 'amount', 'is more than');
  await button(form, 'When: compare with a field').click();
  await control(form, 'When: value').selectOption('paid');
  await button(form, 'When: add and/or').click();
  await control(form, 'When, part 2: joined by').selectOption({ label: 'or' });
  await say(form, 'When, part 2', 'refunds', 'is at least', 1);
  await addNode(page, 'End', 'declined', 'Declined');
  await control(form, 'Outcome').selectOption({ label: 'Refused' });

  await selectNode(page, 'route');
  await addNode(page, 'Approval', 'review', 'Manager approves');
  await form.getByRole('textbox', { name: 'Question' }).pressSequentially('Refund {{ amount }} on {{ order }}?');
  for (const field of ['order', 'amount']) await choose(button(form, 'Add to Shows'), field);
  await control(form, 'After rejected').selectOption({ label: 'Declined' });
  await addNode(page, 'Tool', 'refund', 'Pay it back');
  await createTool(page, 'issue_refund', 'Irreversible', ['order', 'amount'], {
    name: 'reference',
    type: 'Text',
    example: 'R-1',
  });
  await addNode(page, 'End', 'refunded', 'Refunded');
  await form.getByRole('textbox', { name: 'Reply' }).pressSequentially('Refunded as {{ reference }}.');
  await selectNode(page, 'review');
  await choose(button(form, 'Add to Approves a call of'), 'issue_refund');

  await addNamed(page.locator('#left-panel'), 'rule', 'within-paid');
  await say(form, 'Require that', 'the call’s amount', 'is at most');
  await button(form, 'Require that: compare with a field').click();
  await control(form, 'Require that: value').selectOption('paid');
}
