import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, card, openGraph, SOON } from './canvas.ts';
import { addNamed, button, choose, control, inspector, openDefinition, say, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();

test('a payout policy is drawn from patterns and changed in forms, with no JSON', async () => {
  const { page, stored } = await openGraph(app, {
    interlock: 1,
    name: 'Policy',
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [{ from: 'start', port: 'next', to: 'done' }],
  });
  const [form, palette, dialog, top] = [
    inspector(page),
    page.locator('#left-panel'),
    page.getByRole('dialog'),
    page.getByRole('banner'),
  ];
  for (const [pattern, last] of [
    ['Cooling-off', 'cooled_off'],
    ['Two approvers', 'approved'],
    ['Hold with undo', 'funds_held'],
    ['Wait for a callback', 'called_back'],
  ]) {
    await button(palette, `Pattern: ${pattern}`).click();
    await card(page, last).waitFor();
  }
  await button(palette, 'Pattern: Daily limit').click();
  await control(dialog, 'At most, in any 24 hours').fill('50,000');
  await button(dialog, 'Add').click();
  await top.getByText('4 rules proved, 1 enforced').waitFor();
  await page.getByText('No problems').waitFor();
  expect(await card(page, 'place_a_hold').getAttribute('aria-label')).toContain(
    'Limit: 50,000 in any 24 hours Undone by Release hold',
  );

  await selectNode(page, 'cooling_off');
  await control(form, 'How long').fill('23');
  await control(form, 'How long: unit').selectOption('hours');
  await top.getByText('1 rule broken').waitFor();
  await card(page, 'cooling_off').getByText('Waits 23 hours').waitFor();
  await selectNode(page, 'two_approvers');
  await control(form, 'People who must approve').fill('3');
  await card(page, 'two_approvers').getByText('3 approvers').waitFor();

  await selectNode(page, 'wait_for_the_callback');
  await button(form, 'Paste a sample event').click();
  await control(form, 'Sample event').fill('{"outcome": "settled"}');
  await button(form, 'Save outcome').click();
  await audit(page, 'the form of a receive');
  await button(form, 'Edit event').click();
  await control(form, 'Name of part 1').fill('state');
  await page.keyboard.press('Enter');

  await openDefinition(page, 'daily_place_hold');
  await control(form, 'Separately for each').selectOption('reference');
  await audit(page, 'the form of a quota');
  await openDefinition(page, 'cooled-off');

  await addNamed(palette, 'tool', 'capture');
  await button(form, 'Only after').click();
  await choose(button(form, 'Add earlier call'), 'Place hold');
  await control(form, 'No older than').fill('30');
  await say(form, 'Only if', 'earlier.args.amount', 'is at least', 100);
  await openDefinition(page, 'place_hold');
  await button(form, 'Remove the undo').click();
  await choose(control(form, 'Undone by'), 'Release hold');

  await expect.poll(stored, SOON).toMatchObject({
    events: { callback: { example: { state: 'settled' } } },
    quotas: { daily_place_hold: { tools: ['place_hold'], amount: 'args.amount', by: 'reference', max: 50_000 } },
    tools: {
      place_hold: { undo: { tool: 'release_hold' } },
      capture: { requires: [{ tool: 'place_hold', withinMs: 30_000, where: 'earlier.args.amount >= 100' }] },
    },
    nodes: expect.arrayContaining([
      expect.objectContaining({ for: "duration('23h')" }),
      expect.objectContaining({ quorum: 3 }),
      expect.objectContaining({ save: { outcome: 'result.state' } }),
    ]),
  });
});

test('an undo runs back along the path, and holds still for reduced motion', async () => {
  const { page, id } = await openGraph(app, 'time/hold-is-released');
  await page.goto(`/graphs/${id}#panel=simulate&scenario=Rejected&step=99`);
  await page.reload();
  await canvasReady(page);
  await card(page, 'holding').getByRole('img', { name: 'Undone' }).waitFor();
  const wires = page.locator('.wire[data-run="rewound"]');
  const animations = () => wires.evaluateAll((all) => all.map((wire) => getComputedStyle(wire).animationName));
  expect(new Set(await animations())).toEqual(new Set(['wire-rewind']));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(new Set(await animations())).toEqual(new Set(['none']));
});
