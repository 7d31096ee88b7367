import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRuntime, parseConfig } from '@interlock/runtime';
import { modelServer } from '@interlock/runtime/testing';
import { expect, onTestFinished, test } from 'vitest';

function blocksOf(page: string, language: string): string[] {
  const markdown = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');
  return [...markdown.matchAll(/```(\w+)\n(.*?)```/gs)].flatMap(([, kind, code = '']) =>
    kind === language ? [code] : [],
  );
}

/** The page's service, on a free port instead of its own. */
async function startService(code: string): Promise<string> {
  const onFreePort = code.replace(
    "8080, '127.0.0.1'",
    "0, '127.0.0.1', function () { console.log(this.address().port); }",
  );
  const child = spawn(process.execPath, ['--input-type=module', '-e', onFreePort]);
  onTestFinished(() => void child.kill());
  return `http://127.0.0.1:${Number(await once(child.stdout, 'data'))}`;
}

test('the service, the configuration and the graph of docs/guides/connect-an-http-api.md work together', async () => {
  const [settings, graph] = blocksOf('guides/connect-an-http-api', 'json').map((block) => JSON.parse(block));
  const model = await modelServer([
    { calls: [{ tool: 'get_order', args: { id: 'A17' } }] },
    { answer: { answer: 'On Friday.' } },
  ]);
  settings.connections.orders.baseUrl = await startService(blocksOf('guides/connect-an-http-api', 'js').join(''));
  settings.models.default.baseUrl = model.config.baseUrl;
  const runtime = createRuntime({ config: parseConfig(settings, { env: { ORDERS_TOKEN: 'local-token' } }) });
  onTestFinished(() => runtime.close());

  const run = await (await runtime.load(graph)).run({ question: 'Where is order A17?' });
  expect(run).toMatchObject({ status: 'succeeded', mode: 'live', reply: 'On Friday.' });
  expect(model.requests[1]?.text).toContain('shipped');
  expect(JSON.stringify(model.requests)).not.toContain('local-token');
  expect(await runtime.backends.probeConnection('orders')).toMatchObject({ ok: true });
  expect(await runtime.backends.probeModel('default')).toMatchObject({ ok: true });
});

test('the example of docs/reference/configuration.md is valid', () => {
  const [example = ''] = blocksOf('reference/configuration', 'json');
  const { connections } = parseConfig(JSON.parse(example), { env: { CORE_TOKEN: 'token' } });
  expect(Object.keys(connections)).toEqual(['core', 'files', 'help']);
});
