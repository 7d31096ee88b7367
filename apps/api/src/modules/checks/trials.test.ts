import { parseConfig } from '@interlock/runtime';
import { modelServer } from '@interlock/runtime/testing';
import { fixture } from '@interlock/test-support/files';
import { expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';

const document = fixture('semantics/specialist-pays');
const pay = { calls: [{ tool: 'pay' }] };

async function serverWith(script) {
  const { config, requests } = await modelServer(script);
  const { api } = await testServer({ config: parseConfig({ models: { default: config } }) });
  return { api, requests };
}

it("tries a real model against a scenario's scripted tools, and says how that differs", async () => {
  const { api, requests } = await serverWith([pay, pay, pay, { text: 'Done.' }]);
  const calls = [
    { tool: 'pay', port: 'ok', approved: false },
    { tool: 'pay', port: 'refused' },
    { tool: 'pay', port: 'ok' },
  ];
  const scenario = {
    name: 'Third time',
    input: { amount: 5 },
    replies: { clerk: [{ port: 'failed', calls }] },
    expect: { status: 'succeeded', calls: { pay: 2 }, elapsedMs: 0 },
  };
  expect((await api.send('POST /trials', { document, scenario })).body).toMatchObject({
    passed: false,
    failures: ['Expected the number of calls of “Pay” to be 2, but it is 1.'],
    result: { status: 'succeeded', usage: { modelCalls: 4, tokens: 60 } },
  });
  expect(requests[3].text).toMatch(/not approved.*outcome\W+refused.*outcome\W+ok/);
  expect((await api.send('GET /runs')).body.items).toEqual([]);
});

it('refuses a trial of a graph with errors, or of what is no scenario', async () => {
  const { api } = await testServer();
  const broken = await api.send('POST /trials', { document: fixture('invalid/bad-start'), scenario: { name: 'Any' } });
  expect(broken).toMatchObject({ status: 422, body: { diagnostics: expect.any(Array) } });
  expect((await api.send('POST /trials', { document, scenario: { replies: 1 } })).body.detail).toContain('scenario');
});

it("sends a model's tokens without an id, and replays none", async () => {
  let finish = () => undefined;
  const until = new Promise((resolve) => {
    finish = resolve;
  });
  const { api } = await serverWith([{ text: 'Nothing', until }]);
  const tools = { pay: { ...document.tools.pay, operation: 'execute_transfer' } };
  const run = await api.send(`POST /graphs/${await api.save({ ...document, tools })}/runs`, { input: { amount: 5 } });
  let live = '';
  for await (const text of (await api.stream(run.body.id)).body.pipeThrough(new TextDecoderStream())) {
    live += text;
    if (live.includes('model.text')) finish();
  }
  expect(live.split('\n\n')).toContainEqual(expect.stringMatching(/^data: {"type":"model.text".*"text":"Nothing"}$/));
  expect(await (await api.stream(run.body.id)).text()).not.toContain('model.text');
});
