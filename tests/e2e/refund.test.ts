import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { exportAs } from './canvas.ts';
import { button, choose, control, group } from './forms.ts';
import { setUpApp } from './harness.ts';
import { buildRefundWorkflow } from './refund-workflow.ts';
import { cardState, sidePanel } from './runs.ts';
import { interlockCommand } from './server.ts';

const app = setUpApp();

const LOOK_UPS = ['start.next', 'checks.order', 'find_order.ok', 'checks.history', 'find_refunds.ok', 'checked.ok'];

/** The title of the step that the simulator shows, the branch that it is in, and the port that it leaves by. */
async function shownStep(page, number) {
  await sidePanel(page).getByText(`Step ${number} of`).waitFor();
  const step = page.getByRole('region', { name: 'This step' });
  const [exit = ''] = await step.getByText(/^Leaves by/).allTextContents();
  const [branch] = await step.getByText(/^ ?in \w+$/).allTextContents();
  return {
    branch: branch?.split(' ').at(-1),
    title: await step.getByRole('heading', { level: 2 }).textContent(),
    port: /by (\w+)/.exec(exit)?.[1],
  };
}

/** Steps through a scenario to its end and back to its start, and gives the steps. */
async function stepThroughAndBack(page, scenario, end) {
  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await button(page.getByRole('row').filter({ hasText: scenario }), 'Open in the simulator').click();
  const total = Number(await page.getByRole('slider', { name: 'Step' }).getAttribute('max'));
  const steps = [await shownStep(page, 1)];
  while (steps.length < total) {
    await button(sidePanel(page), 'Step forward').click();
    steps.push(await shownStep(page, steps.length + 1));
  }
  expect(await cardState(page, end)).not.toBeNull();
  for (let number = total - 1; number >= 1; number--) {
    await button(sidePanel(page), 'Step back').click();
    expect(await shownStep(page, number)).toEqual(steps[number - 1]);
  }
  expect(await cardState(page, end)).toBeNull();
  return steps;
}

async function testOnCommandLine(bytes) {
  const directory = await mkdtemp(join(tmpdir(), 'interlock-refund-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  const file = join(directory, 'refund.json');
  await writeFile(file, bytes);
  const { stdout } = await promisify(execFile)(process.execPath, [...interlockCommand, 'test', file, '--json']);
  return JSON.parse(stdout);
}

test('a refund workflow built from an empty canvas takes the same paths on the command line', async () => {
  const page = await app.open();
  await buildRefundWorkflow(page);

  // One scenario is played by hand in the simulator and saved.
  await button(page.getByRole('banner'), 'Simulate').click();
  await control(sidePanel(page), 'order').fill('A-17');
  await control(sidePanel(page), 'amount').fill('800');
  await control(sidePanel(page), 'Ask at every tool').uncheck();
  await button(sidePanel(page), 'Start simulation').click();
  await button(sidePanel(page), 'Skip to a breakpoint or the end').press('Enter');
  await sidePanel(page).getByText('Refund 800 on A-17?').first().waitFor();
  await button(sidePanel(page), 'Reply').click();
  await button(sidePanel(page), 'Save as scenario').click();
  await control(page.getByRole('dialog'), 'Name').fill('Approved');
  await page.keyboard.press('Enter');

  // The other is written in the table.
  await page.getByRole('tab', { name: 'Scenarios' }).click();
  await button(page, 'Add scenario').click();
  const form = page.getByRole('dialog', { name: 'Scenario' });
  await control(form, 'Name').fill('More than was paid');
  await control(group(form, 'Input'), 'order').fill('A-17');
  await control(group(form, 'Input'), 'amount').fill('5,000');
  await choose(button(form, 'Add expectation'), 'Status');
  await control(form, 'Status').selectOption('refused');
  await button(form, 'Done').click();
  await page.getByText('2 of 2 pass').waitFor();

  const stepped = [
    await stepThroughAndBack(page, 'Approved', 'refunded'),
    await stepThroughAndBack(page, 'More than was paid', 'declined'),
  ];

  const bytes = await exportAs(page, 'JSON');
  const graph = JSON.parse(bytes.toString());
  expect(graph.rules).toEqual([{ id: 'within-paid', at: { tool: 'issue_refund' }, require: 'args.amount <= paid' }]);
  const idOf = (title) => graph.nodes.find(({ label = 'Start' }) => label === title).id;
  // The simulator shows an exit from the fan-out as the branch of the step that follows; each branch has one step.
  const exitsOf = ({ branch, title, port }) =>
    [branch && `checks.${branch}`, port && `${idOf(title)}.${port}`].filter(Boolean);
  const paths = stepped.map((steps) => steps.flatMap(exitsOf));
  expect(paths).toEqual([
    [...LOOK_UPS, 'route.otherwise', 'review.approved', 'refund.ok'],
    [...LOOK_UPS, 'route.no'],
  ]);

  const { ok, scenarios } = await testOnCommandLine(bytes);
  expect(ok).toBe(true);
  expect(scenarios.map(({ result }) => result.path)).toEqual(paths);
  expect(scenarios[0].result.reply).toBe('Refunded as R-1.');
}, 300_000);
