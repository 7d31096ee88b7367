import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { canvasReady } from '../canvas.ts';
import { button, selectNode } from '../forms.ts';
import { setUpApp } from '../harness.ts';
import { printedUrl } from '../server.ts';
import { checkout, inProject, node, project, tsc } from './project.ts';

// The editor is the installed package's own.
const app = setUpApp();
const LEDGER = join(project, 'data/ledger.jsonl');
const NODE_TYPES = ['--types', 'node', '--typeRoots', join(checkout, 'node_modules/@types'), '--skipLibCheck'];

beforeEach(() => rmSync(join(project, 'data'), { recursive: true, force: true }));

async function openTransfer() {
  const page = await app.open('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Funds transfer').first().click();
  await canvasReady(page);
  return page;
}

async function chooseExport(page, name) {
  await button(page.getByRole('banner'), 'Export').click();
  await page.getByRole('menuitem', { name }).click();
}

/** Saves what the browser downloads in the project, under the name that the editor gave it. */
async function saveDownload(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  await download.saveAs(join(project, download.suggestedFilename()));
}

async function startService() {
  const child = spawn(process.execPath, ['server.js'], { cwd: project, env: { ...process.env, PORT: '0' } });
  const exited = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL') && (await exited));
  onTestFinished(kill);
  const url = await printedUrl(child);
  async function post(path, body) {
    const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': 'order-1' };
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    return { code: response.status, ...(await response.json()) };
  }
  return { post, kill };
}

test('the example service runs a graph exported from the editor through an approval and a restart', async () => {
  const page = await openTransfer();
  await selectNode(page, 'review');
  await page.getByRole('textbox', { name: 'Question' }).fill('May we pay {{ beneficiary }}?');
  await page.getByRole('textbox', { name: 'Graph name' }).focus();
  await saveDownload(page, () => chooseExport(page, 'Export JSON'));

  const request = { message: 'Send ₹75,000 to Priya' };
  const first = await startService();
  const waiting = await first.post('/transfers', request);
  expect(waiting).toMatchObject({ status: 'waiting', interrupts: [{ question: 'May we pay Priya?' }] });
  await first.kill();
  expect(existsSync(LEDGER)).toBe(false);

  const second = await startService();
  const approve = () => second.post(`/transfers/${waiting.id}/${waiting.interrupts[0].id}`, { port: 'approved' });
  expect(await approve()).toMatchObject({ code: 200, status: 'succeeded', output: { reference: 'TXN-1' } });
  expect(await approve()).toMatchObject({ code: 409 });
  expect(await second.post('/transfers', request)).toMatchObject({ id: waiting.id, status: 'succeeded' });
  expect(
    readFileSync(LEDGER, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ amount: 75_000, beneficiary: 'Priya' }]);
});

test("the editor's code runs as it is pasted, and the exported types fit it and the example", async () => {
  const page = await openTransfer();
  await chooseExport(page, 'Export code');
  await saveDownload(page, () => button(page, 'Download the graph').click());
  await button(page, 'Copy').click();
  await page.getByText('Copied.').first().waitFor();
  writeFileSync(join(project, 'pasted.mjs'), await page.evaluate('navigator.clipboard.readText()'));
  for (const name of ['TypeScript', 'Types']) {
    await page.getByRole('tab', { name, exact: true }).click();
    await saveDownload(page, () => button(page.getByRole('dialog'), 'Save').click());
  }

  expect(node('pasted.mjs')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ succeeded ₹500 sent to Priya/),
  });
  expect(inProject('npm', 'run', 'types').status).toBe(0);
  expect(tsc(...NODE_TYPES, '--noEmit', '--allowJs', 'service.ts', 'bank.js')).toMatchObject({ status: 0, stdout: '' });
});

test("the format's JSON Schema is in the package, and the server has the same", async () => {
  const shipped = JSON.parse(node('-p', "JSON.stringify(require('interlock/graph.schema.json'))").stdout);
  expect(shipped).toMatchObject({ title: 'Interlock graph', required: ['interlock', 'name', 'nodes', 'edges'] });
  expect(await app.api('GET', '/graph.schema.json')).toEqual(shipped);
});
