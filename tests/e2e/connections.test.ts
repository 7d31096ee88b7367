import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { canvasReady } from './canvas.ts';
import { setUpApp } from './harness.ts';

const received = [];
const backend = createServer((request, response) =>
  response.end(JSON.stringify({ count: received.push(request.url) })),
);
await once(backend.listen(0, '127.0.0.1'), 'listening');

const directory = mkdtempSync(join(tmpdir(), 'interlock-config-'));
const config = join(directory, 'interlock.config.json');
const filesystem = join(
  import.meta.dirname,
  '../../packages/runtime/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
);
const files = { type: 'mcp', command: process.execPath, args: [filesystem, '.'] };
const bank = { type: 'http', baseUrl: `http://127.0.0.1:${backend.address().port}`, allow: ['send_otp'] };
const configure = (connections) => writeFileSync(config, JSON.stringify({ connections }));
configure({ files });

const app = setUpApp(['--config', config]);
afterAll(() => {
  backend.close().closeAllConnections();
  rmSync(directory, { recursive: true });
});

const SHOP = `
openapi: 3.1.0
servers: [{ url: 'https://shop.example' }]
paths:
  /orders/{id}:
    parameters: [{ name: id, in: path, schema: { type: string } }]
    get: { operationId: get_order, summary: Looks an order up. }
    delete: { operationId: cancel_order, summary: Cancels an order. }
`;

const GRAPH = {
  interlock: 1,
  name: 'Send a code',
  tools: { send_otp: { effect: 'write', connection: 'bank' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'send', kind: 'tool', tool: 'send_otp', args: { beneficiary: '"Priya"' } },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'send' },
    { from: 'send', port: 'ok', to: 'done' },
  ],
};

test('goes live without a surprise, logs the side effect, imports tools and shows what they need', async () => {
  const { id } = await app.api('POST', '/graphs', { document: GRAPH });
  const page = await app.open(`/graphs/${id}`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await canvasReady(page);
  await button('Run Sandbox').click();

  // The page still says Sandbox when the server comes back with a real bank, and the run stays there.
  configure({ files, bank });
  await app.restartServer();
  await button('Run in Sandbox').click();
  await page.getByRole('region', { name: 'This run' }).getByText('Succeeded').waitFor();
  expect(received).toEqual([]);
  await page.getByLabel('What to run').selectOption('The draft, live');
  await page.getByRole('banner').getByRole('button', { name: 'Run Live' }).waitFor();
  await page.getByRole('form', { name: 'Start a run' }).getByRole('button', { name: 'Run Live' }).click();
  await page.getByRole('region', { name: 'This run' }).getByText('Live', { exact: true }).waitFor();
  await expect
    .poll(() => page.getByRole('list', { name: 'Side effects' }).innerText())
    .toMatch(/Send otp\s+ok\s+.*Priya/);
  expect(received).toEqual(['/send_otp']);

  await button('Import tools…').click();
  await page.getByRole('combobox', { name: 'From' }).selectOption('files');
  for (const name of ['read_text_file', 'write_file']) await page.getByRole('checkbox', { name }).check();
  await button('Import 2 tools').click();
  await button('Done').click();

  await button('Import tools…').click();
  await page.getByLabel('Name of its connection').fill('shop');
  const file = { name: 'shop.yaml', mimeType: 'application/yaml', buffer: Buffer.from(SHOP) };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await button('Select all').click();
  await button('Import 2 tools').click();
  expect(
    JSON.parse(await page.getByRole('figure', { name: 'Configuration' }).locator('pre').innerText()).connections.shop,
  ).toEqual({
    type: 'http',
    baseUrl: 'https://shop.example',
    allow: ['cancel_order'],
    operations: {
      get_order: { method: 'GET', path: '/orders/{id}' },
      cancel_order: { method: 'DELETE', path: '/orders/{id}' },
    },
  });
  await button('Done').click();

  await button('Connections…').click();
  const need = (name) => page.getByRole('dialog').getByRole('listitem', { name }).innerText();
  await expect.poll(() => need('bank')).toContain('Answers');
  await expect.poll(() => need('files')).toMatch(/Answers.*Calls of write_file will be refused/s);
  expect(await need('shop')).toMatch(/Not configured.*"allow": \["cancel_order"\]/s);

  await expect.poll(async () => Object.keys((await app.api('GET', `/graphs/${id}`)).document.tools)).toHaveLength(5);
  const { document, diagnostics } = await app.api('GET', `/graphs/${id}`);
  expect(document.tools).toMatchObject({ read_text_file: { effect: 'read' }, write_file: { effect: 'irreversible' } });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(JSON.stringify(document)).not.toContain('shop.example');
});
