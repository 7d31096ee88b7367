import { describe, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, card, centreOf, openGraph, port } from './canvas.ts';
import { addNamed, button, choose, control, inspector, openDefinition, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';
import { pickEntry, pressOn, typeInto } from './keyboard.ts';
import { questionForm, run, sidePanel } from './runs.ts';

const app = setUpApp();
const SMALL_SCREEN = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' } as const;
const SLOW = 400_000;

describe.each(['light', 'dark'] as const)('axe finds nothing serious in the %s theme', (colorScheme) => {
  async function openTransfer() {
    const page = await app.open('/', { ...SMALL_SCREEN, colorScheme });
    await button(page, 'Funds transfer').first().click();
    await canvasReady(page);
    return page;
  }

  /** Opens something that floats, audits it and closes it again. */
  async function auditPopup(page, opener, role, screen) {
    await opener();
    await page.getByRole(role).first().waitFor();
    await audit(page, screen);
    await page.keyboard.press('Escape');
    await page.getByRole(role).waitFor({ state: 'detached' });
  }

  test(
    'in the gallery, the editor’s panels, menus and dialogs',
    async () => {
      const page = await openTransfer();
      await audit(page, 'the editor as it opens');
      await page.getByRole('tab', { name: 'Outline' }).click();
      await page.getByRole('tab', { name: 'Inspect' }).click();
      await page.getByRole('tab', { name: 'Scenarios' }).click();
      await page.getByText(/\d+ of \d+ pass/).waitFor();
      await audit(page, 'outline, settings and scenarios');
      for (const tab of await sidePanel(page).getByRole('tablist').first().getByRole('tab').all()) {
        await tab.click();
        await audit(page, `the tab ${await tab.textContent()}`);
      }
      await auditPopup(
        page,
        () => button(page.getByRole('table'), '₹75,000 is reviewed').click(),
        'dialog',
        'a scenario',
      );
      await auditPopup(page, () => button(page.getByRole('banner'), 'Export').click(), 'menu', 'a menu');
      for (const keys of ['?', 'ControlOrMeta+k', 'a'])
        await auditPopup(page, () => card(page, 'start').press(keys), 'dialog', `after ${keys}`);
      for (const [name, title] of [
        ['View as JSON', /JSON/],
        ['Connections', 'Connections'],
        ['Import tools', 'Import tools'],
      ]) {
        await card(page, 'start').press('ControlOrMeta+k');
        await pickEntry(page, name);
        await auditPopup(page, () => page.getByRole('dialog', { name: title }).waitFor(), 'dialog', name);
      }
      await sidePanel(page).getByRole('tab', { name: 'Rules' }).click();
      await auditPopup(page, () => button(page, 'Add a common rule').click(), 'dialog', 'common rules');
      // A template is listed among the user's graphs only once it is changed.
      await page.getByLabel('Graph name').fill('Mine');
      await page.getByRole('link', { name: 'All graphs' }).click();
      await page.getByRole('link', { name: 'Mine' }).first().waitFor();
      await audit(page, 'the gallery');
      await auditPopup(page, () => button(page, 'Delete Mine').first().click(), 'dialog', 'deleting');

      await button(page, 'Funds transfer with a hole').click();
      await sidePanel(page).getByRole('tab', { name: 'Rules' }).click();
      await button(sidePanel(page), 'Show me').first().waitFor({ timeout: SLOW });
      await audit(page, 'a broken rule');
      await page.getByLabel('Graph name').fill('Saved here');
      await page.waitForURL(/\/graphs\//);
      await app.api('DELETE', new URL(page.url()).pathname);
      await page.getByLabel('Graph name').fill('Changed here');
      await page.getByRole('dialog', { name: /somewhere else/ }).waitFor();
      await audit(page, 'a conflict');
    },
    SLOW,
  );

  test(
    'in every form',
    async () => {
      const page = await openTransfer();
      const [form, parts] = [inspector(page), page.locator('#left-panel')];
      await page.getByRole('tab', { name: 'Inspect' }).click();
      const { x, y } = await centreOf(port(page, 'start', 'next'));
      await page.mouse.click(x, (y + (await card(page, 'parse').boundingBox()).y) / 2);
      await control(form, 'Leads to').waitFor();
      await audit(page, 'an edge');
      for (const id of ['start', 'execute', 'extract', 'route', 'checks', 'checked', 'tries', 'sent', 'review']) {
        await selectNode(page, id);
        await audit(page, `the node ${id}`);
      }
      await auditPopup(page, () => button(form, 'Add to Shows').click(), 'dialog', 'a picker');
      await auditPopup(page, () => button(form, 'Add to Approves a call of').click(), 'dialog', 'an empty picker');
      await form.getByRole('textbox', { name: 'Question' }).pressSequentially('{{ b');
      await auditPopup(page, () => {}, 'listbox', 'completions');
      for (const name of ['risk', 'execute_transfer', 'fraud-checked']) {
        await openDefinition(page, name);
        await audit(page, name);
      }
      await page.getByRole('tab', { name: 'Problems' }).click();
      for (const kind of ['Classifier', 'For each', 'Set', 'Say', 'Subgraph']) {
        await button(parts, `Add ${kind}`).click();
        await audit(page, `a new ${kind}, with its problems`);
      }
      await choose(control(form, 'Subgraph'), 'inner');
      await addNamed(parts, 'subgraph', 'another');
      await button(form, 'Delete subgraph').click();
      await card(page, 'start').press('ControlOrMeta+a');
      await audit(page, 'several nodes, and a toast');
      await openDefinition(page, 'inner');
      await button(form, 'Open subgraph').click();
      await audit(page, 'inside a subgraph');
    },
    SLOW,
  );

  test(
    'in the simulator and in a run',
    async () => {
      const page = await openTransfer();
      const panel = sidePanel(page);
      await button(page.getByRole('banner'), 'Simulate').click();
      await audit(page, 'the simulator’s start');
      await control(panel, 'message').fill('Send ₹75,000 to Priya');
      await control(panel, 'Ask at every tool').check();
      await button(panel, 'Start simulation').click();
      await button(panel, 'Skip to a breakpoint or the end').press('Enter');
      await button(panel, 'Reply').waitFor();
      await audit(page, 'the simulator asking');
      await auditPopup(page, () => button(panel, 'Save as scenario').click(), 'dialog', 'saving a scenario');
      await button(panel, 'New simulation').click();
      await button(panel, '₹75,000 is reviewed').click();
      await button(panel, 'Skip to a breakpoint or the end').press('Enter');
      await page.getByRole('tab', { name: 'Timeline' }).click();
      await page
        .getByRole('list', { name: 'Steps' })
        .getByRole('button', { name: /^Execute transfer/ })
        .last()
        .click();
      await audit(page, 'a step and the timeline');

      await page.getByRole('tab', { name: 'Run' }).click();
      await run(page, 'Send ₹50,000 to Priya');
      const approve = button(questionForm(page, /^Approve/), 'Approve');
      await approve.waitFor();
      await audit(page, 'a run that waits');
      await approve.press('Enter');
      await page.getByRole('region', { name: 'This run' }).getByText('Succeeded').waitFor();
      await audit(page, 'a run that has ended');
    },
    SLOW,
  );
});

test(
  'a graph is built, simulated and run by keyboard alone',
  async () => {
    const page = await app.open('/', SMALL_SCREEN);
    const { keyboard } = page;
    const [form, panel] = [inspector(page), sidePanel(page)];
    const onCard = (id) => card(page, id).and(page.locator(':focus')).waitFor();
    const inForm = () => control(form, 'Label').and(page.locator(':focus')).waitFor();

    /** From the form of one node to that of a new one after it. */
    async function addAfter(id, kind, newId) {
      await keyboard.press('Escape');
      await onCard(id);
      await keyboard.press('a');
      await pickEntry(page, kind);
      await onCard(newId);
      await keyboard.press('Enter');
      await inForm();
    }

    await app.api('POST', '/sandbox/reset', {});
    await pressOn(button(page, 'Blank graph'));
    await canvasReady(page);
    await pressOn(card(page, 'start'));
    await pressOn(button(form, 'Add to Given when a run starts'));
    await pickEntry(page, 'amount', 'Whole number');

    await addAfter('start', 'Tool', 'tool');
    await pressOn(control(form, 'Tool'));
    await pickEntry(page, 'check_balance', 'Reads');
    await pressOn(button(form, 'Edit tool'));
    await typeInto(control(form, 'Connection'), 'bank');
    await pressOn(button(form, 'Add part'));
    await keyboard.type('balance\n');
    await typeInto(control(form, 'Type of balance'), 'Whole');
    await pressOn(control(form, 'Has an example'), 'Space');
    await typeInto(control(form, 'balance'), '900');
    await pressOn(form.getByRole('button', { name: 'Back to' }));
    await pressOn(button(form, 'Save balance'));

    await addAfter('tool', 'Router', 'router');
    await typeInto(control(form, 'When: subject'), 'amount');
    await typeInto(control(form, 'When: test'), 'is at most');
    await pressOn(button(form, 'When: compare with a field'));
    await pressOn(card(page, 'done'));
    await inForm();
    await typeInto(form.getByRole('textbox', { name: 'Reply' }), 'That leaves {{ balance - amount }}.');
    await keyboard.press('Tab');
    // A node that is added at an end goes before it.
    await addAfter('done', 'Approval', 'approval');
    await typeInto(form.getByRole('textbox', { name: 'Question' }), 'Reserve {{ amount }}?');
    await pressOn(card(page, 'router'));
    await inForm();
    await addAfter('router', 'End', 'end');
    await typeInto(control(form, 'Outcome'), 'Refused');

    await keyboard.press('Escape');
    await onCard('end');
    await keyboard.press('s');
    await typeInto(control(panel, 'amount'), '400\n');
    for (const asked of ['What does check_balance reply?', /^What is the answer/]) {
      await pressOn(button(panel, 'Skip to a breakpoint or the end'));
      await pressOn(button(panel.getByRole('form', { name: asked }), 'Reply'));
    }
    await keyboard.press('>');
    await panel.getByText('That leaves 500.').waitFor();
    await keyboard.press(',');
    await panel.getByText('Reserve 400?').first().waitFor();

    await keyboard.press('r');
    await typeInto(control(panel, 'amount'), '1000\n');
    await pressOn(button(panel, 'Approve'));
    await panel.getByText('That leaves 149000.').first().waitFor();
  },
  SLOW,
);

test('the arrow keys, Home and End go through a row of tabs', async () => {
  const { page } = await openGraph(app, 'transfer');
  const row = page.getByRole('tablist', { name: 'Bottom panel' });
  await row.getByRole('tab', { name: 'Problems' }).click();
  for (const [key, name] of [
    ['ArrowLeft', 'Scenarios'],
    ['ArrowRight', 'Problems'],
    ['ArrowRight', 'Timeline'],
    ['End', 'Scenarios'],
    ['Home', 'Problems'],
  ]) {
    await page.keyboard.press(key);
    await row.getByRole('tab', { name, selected: true }).and(page.locator(':focus')).waitFor();
    await page.getByRole('tabpanel', { name }).waitFor();
  }
});
