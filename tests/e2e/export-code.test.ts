import { expect, test } from 'vitest';
import { audit } from './axe.ts';
import { canvasReady, exportAs, importFile } from './canvas.ts';
import { button } from './forms.ts';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();

async function open(document, colorScheme = 'light') {
  const { id } = await app.api('POST', '/graphs', { document });
  const page = await app.open(`/graphs/${id}`, { colorScheme, reducedMotion: 'reduce' });
  await canvasReady(page);
  return page;
}

async function showCode(page) {
  await button(page.getByRole('banner'), 'Export').click();
  await page.getByRole('menuitem', { name: 'Export code' }).click();
  await page.getByRole('dialog').waitFor();
  return page.getByRole('dialog');
}

test.each(['light', 'dark'])(
  "Export shows the graph's own tools and input, as text, in the %s theme",
  async (theme) => {
    const document = await readFixture('transfer');
    document.tools.notify.description = '<b>Tells</b> the customer */ alert(1)';
    const page = await open(document, theme);
    const dialog = await showCode(page);
    const code = () => dialog.getByRole('tabpanel').textContent();
    expect(await code()).toContain('/** <b>Tells</b> the customer *\\/ alert(1) */\n    notify: async (args, { key })');
    expect(await code()).toMatch(/readFile\('funds-transfer.json'.*graph.run\(\{ message: 'Send /s);

    await audit(page, 'the code to paste');

    await dialog.getByRole('tab', { name: 'Types', exact: true }).click();
    await expect.poll(code).toContain("risk: 'low' | 'high' | 'fraud';");
  },
);

test('a graph with errors has no code, and is told why', async () => {
  const dialog = await showCode(await open(await readFixture('invalid/unwired-port')));
  expect(await dialog.textContent()).toContain('A graph with errors cannot run');
});

test('a file with a $schema key opens, and is exported with it', async () => {
  const document = { $schema: './graph.schema.json', ...(await readFixture('chain')), name: 'With a schema' };
  const page = await open(await readFixture('transfer'));
  await importFile(page, 'graph.json', Buffer.from(JSON.stringify(document)));
  await expect.poll(() => page.title()).toContain('With a schema');
  expect(JSON.parse(String(await exportAs(page, 'JSON')))).toMatchObject(document);
});
