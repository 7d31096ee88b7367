import { expect, test } from 'vitest';
import { openGraph, saveStateIs } from './canvas.ts';
import {
  addNamed,
  button,
  choose,
  control,
  fillAndEnter,
  group,
  inspector,
  openDefinition,
  say,
  selectNode,
} from './forms.ts';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();
const nodeOf = (graph, id) => graph.nodes.find((node) => node.id === id);
const isFocused = (box) => box.evaluate((element) => element === document.activeElement);
const describedAs = (box) =>
  box.evaluate((element) => document.getElementById(element.getAttribute('aria-describedby'))?.textContent);

test('typing is one undo step, x- keys stay, and what is emptied is left out', async () => {
  const transfer = await readFixture('transfer');
  nodeOf(transfer, 'review')['x-owner'] = 'risk';
  const { page, stored } = await openGraph(app, transfer);
  const form = inspector(page);
  // Typing is one step only until a pause, which a busy machine could otherwise add.
  await page.clock.setFixedTime(Date.now());
  await selectNode(page, 'review');
  await control(form, 'Role needed to answer').fill('');
  await control(form, 'Time to answer: unit').selectOption('minutes');
  await control(form, 'Time to answer').fill('1.5');
  await control(form, 'Label').selectText();
  await page.keyboard.type('Second look');
  await button(page, 'Undo').click();
  const { role: _, ...kept } = nodeOf(transfer, 'review');
  await expect.poll(async () => nodeOf(await stored(), 'review')).toEqual({ ...kept, timeoutMs: 90_000 });
});

test('a renamed port keeps its edge, a removed one takes it along, and a taken name is refused', async () => {
  const { page, stored } = await openGraph(app, 'transfer');
  const form = inspector(page);
  await selectNode(page, 'route');
  await fillAndEnter(control(form, 'Name of case 2'), 'otherwise');
  expect(await describedAs(control(form, 'Name of case 2'))).toMatch(/already in use/);
  await fillAndEnter(control(form, 'Name of case 2'), 'large');
  await button(form, 'Remove case fraud').click();
  await fillAndEnter(control(form, 'ID'), 'triage');
  expect(await isFocused(control(form, 'ID'))).toBe(true);
  await expect
    .poll(async () => (await stored()).edges.filter(({ from }) => from === 'triage'))
    .toEqual([
      { from: 'triage', port: 'otherwise', to: 'payee_new' },
      { from: 'triage', port: 'large', to: 'review' },
    ]);
});

test('an expression completes, underlines its mistake, undoes, and lets Tab leave', async () => {
  const { page, stored } = await openGraph(app, 'transfer');
  const form = inspector(page);
  const box = form.getByRole('textbox', { name: 'When' });
  const accept = async (name) => {
    await page.getByRole('option', { name, selected: true }).waitFor();
    await page.keyboard.press('Enter');
  };
  await selectNode(page, 'payee_new');
  await button(form, 'When: edit as expression').click();
  await box.fill('!payee_known && amont > 1');
  await expect.poll(() => box.locator('[data-problem=error]').allTextContents()).toEqual(['amont']);
  expect(await describedAs(box)).toMatch(/amount/);

  await box.selectText();
  await page.keyboard.type('pass');
  await accept('passed');
  await page.keyboard.type('fraud.o');
  await accept('fraud.ok');
  await page.keyboard.press('End');
  await page.keyboard.type(' && risk == ');
  await accept("'fraud'");
  const typed = "passed('fraud.ok') && risk == 'fraud'";
  await expect.poll(async () => nodeOf(await stored(), 'payee_new').cases[0].when).toBe(typed);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => box.textContent()).not.toBe(typed);
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect.poll(() => box.textContent()).toBe(typed);
  await page.keyboard.press('Tab');
  expect(await isFocused(box)).toBe(false);
  await button(form, 'When: edit as sentence').click();
  expect(await control(form, 'When, part 2: value').inputValue()).toBe('fraud');
});

test('a rule is edited as a sentence, and follows a renamed field', async () => {
  const { page, stored } = await openGraph(app, 'transfer');
  const form = inspector(page);
  await openDefinition(page, 'new-payee-otp');
  await button(form, 'When: add and/or').click();
  await control(form, 'When, part 2: joined by').selectOption({ label: 'or' });
  await say(form, 'When, part 2', 'the call’s amount', 'is more than', 90_000);
  await openDefinition(page, 'payee_known');
  await fillAndEnter(control(form, 'Name'), 'known');
  await page
    .getByText('when known is no or the call’s amount is more than 90,000, require that “Verify the code” passed')
    .waitFor();
  await expect.poll(async () => (await stored()).rules[2].when).toBe('!known || args.amount > 90000');
});

test('a picker creates a missing field in one undo step, and a schema keeps what the form does not know', async () => {
  const transfer = await readFixture('transfer');
  transfer.state.balance.not = { const: 13 };
  const { page, stored } = await openGraph(app, transfer);
  const form = inspector(page);
  await selectNode(page, 'review');
  await choose(button(form, 'Add to Asks for'), 'notes', 'List');
  await expect.poll(async () => nodeOf(await stored(), 'review').writes).toEqual(['notes']);
  await button(page, 'Undo').click();
  await expect.poll(stored).toEqual(transfer);

  await openDefinition(page, 'balance');
  await group(form, 'Other keywords').getByText('{"const":13}').waitFor();
  await control(form, 'Type').selectOption({ label: 'List' });
  await control(form, 'Type of each item').selectOption({ label: 'Record' });
  await addNamed(form, 'part', 'currency');
  await control(form, 'Type of currency').selectOption({ label: 'Choice' });
  await button(form, 'Details of currency').click();
  await control(form, 'Choices').fill('INR\n\nEUR\n');
  await control(form, 'A write').selectOption('append');
  const currency = { type: 'string', enum: ['INR', 'EUR'] };
  await expect
    .poll(async () => (await stored()).state.balance)
    .toEqual({
      type: 'array',
      not: { const: 13 },
      items: { type: 'object', properties: { currency }, required: ['currency'] },
      merge: 'append',
      default: [],
    });
});

test('a half-filled node of every kind, and a half-filled rule, tool and subgraph, are saved', async () => {
  const { page, stored } = await openGraph(app, 'semantics/batch');
  const [form, parts] = [inspector(page), page.locator('#left-panel')];
  const kinds = [
    'Tool',
    'Router',
    'Approval',
    'End',
    'Specialist',
    'Classifier',
    'Fan-out',
    'Join',
    'For each',
    'Loop',
    'Set',
    'Say',
    'Subgraph',
  ];
  for (const kind of kinds) {
    await button(parts, `Add ${kind}`).click();
    await form.getByRole('heading', { name: kind, level: 2 }).waitFor();
  }
  await addNamed(parts, 'rule', 'draft');
  await control(form, 'Checked').selectOption('node');
  await addNamed(parts, 'tool', 'draft');
  await control(form, 'Connection').fill('');
  await expect.poll(() => describedAs(control(form, 'Connection'))).toMatch(/empty/);
  await addNamed(parts, 'subgraph', 'draft');
  await button(form, 'Open subgraph').click();
  await choose(button(form, 'Add to Given when a run starts'), 'query', 'Text');
  await saveStateIs(page);
  const graph = await stored();
  expect(new Set(graph.nodes.map(({ kind }) => kind)).size).toBe(14);
  expect([graph.rules[0].at, graph.tools.draft.connection, graph.subgraphs.draft.inputs]).toEqual([
    { node: '' },
    '',
    ['query'],
  ]);
});

test('changing a type or a mode and changing it back restores what was typed', async () => {
  const { page, stored, original } = await openGraph(app, 'transfer');
  const form = inspector(page);
  await openDefinition(page, 'risk');
  await control(form, 'Type').selectOption('Text');
  await control(form, 'Type').selectOption('Whole number');
  await selectNode(page, 'review');
  await control(form, 'Expires without an answer').uncheck();
  await control(form, 'Expires without an answer').check();
  await openDefinition(page, original.rules[0].id);
  await control(form, 'Checked').selectOption('end');
  await control(form, 'Checked').selectOption('tool');
  await openDefinition(page, 'risk');
  await control(form, 'Type').selectOption('Choice');
  await saveStateIs(page);
  const { state, rules, nodes } = await stored();
  expect({ state, rules, nodes }).toEqual({ state: original.state, rules: original.rules, nodes: original.nodes });
});
