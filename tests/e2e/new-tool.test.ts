import { expect, test } from 'vitest';
import { openGraph, saveStateIs } from './canvas.ts';
import { button, control, inspector, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();

const bare = {
  interlock: 1,
  name: 'Refund',
  state: { order: { type: 'string' }, amount: { type: 'integer' } },
  inputs: ['order', 'amount'],
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'find_order', kind: 'tool', label: 'Find the order', tool: '' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'find_order' },
    { from: 'find_order', port: 'ok', to: 'done' },
  ],
};

test('a tool is made in its node’s form with three clicks and a sample reply', async () => {
  const { page, stored } = await openGraph(app, bare);
  const form = inspector(page);
  await selectNode(page, 'find_order');
  await button(form, 'New tool: Reads').click();
  await page.keyboard.insertText('{"paid": 1200, "amount": 5');
  await saveStateIs(page, /^Not saved/);
  await page.keyboard.insertText(', "payer": {"id": 9007199254740993}}');
  await button(form, 'Send order').click();
  await button(form, 'Save amount').click();
  await saveStateIs(page);

  const { tools, nodes, state } = await stored();
  expect(tools.find_order).toMatchObject({
    effect: 'read',
    input: { properties: { order: { type: 'string' } }, required: ['order'] },
    example: { paid: 1200, amount: 5, payer: { id: '9007199254740993' } },
  });
  expect(nodes[1]).toMatchObject({ args: { order: 'order' }, save: { find_order_amount: 'result.amount' } });
  expect(state).toEqual({ ...bare.state, find_order_amount: { type: 'number' } });

  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  await expect.poll(() => control(form, 'Sample reply').inputValue()).toBe('');
});
