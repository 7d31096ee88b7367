import { describe, expect, test, vi } from 'vitest';
import { parseConfig } from '../config/config.ts';
import { createModels } from '../models/index.ts';
import { callOnce, withCore } from '../testing/configured.ts';
import { callOf, line, question, toolOf } from '../testing/graphs.ts';
import { backend } from '../testing/http.ts';
import { modelServer } from '../testing/model-server.ts';
import { testRuntime } from '../testing/runtimes.ts';
import { SCRIPTED_STDIO, scriptedMcp } from '../testing/scripted-mcp.ts';

const ID = '7290143856102938471';
const INT64 = { type: 'string', format: 'int64' };
const TOO_LARGE = expect.stringContaining('beyond ±9,007,199,254,740,991');
const object = (properties) => ({ type: 'object', properties });

const NESTED = {
  effect: 'write',
  input: object({ to: INT64, note: { type: 'string' }, legs: { items: object({ from: INT64 }) } }),
};
const NESTED_ARGS = { to: ID, note: ID, legs: [{ from: `-${ID}` }, { from: '7' }] };
const NESTED_JSON = `"to":${ID},"note":"${ID}","legs":[{"from":-${ID}},{"from":7}]`;

describe('over HTTP', () => {
  async function bank(reply, operations) {
    const { url, received } = await backend((response) => response.end(reply));
    const config = parseConfig({ connections: { core: { type: 'http', baseUrl: url, allow: ['pay'], operations } } });
    return { config, received };
  }

  async function lookThenPay(schema, value, output) {
    const { config, received } = await bank(`{"payee":{"id":${ID}}}`);
    const document = line([callOf('look', { save: { to: value } }), callOf('pay', { args: { to: 'to' } })], {
      state: { to: schema },
      tools: { look: toolOf('read', { output }), pay: toolOf('write', { input: object({ to: schema }) }) },
    });
    const run = await (await testRuntime({ config }).load(document)).run();
    return { run, paid: received.slice(1).map(({ body }) => body) };
  }

  test.each([
    [INT64, 'result.payee.id', `{"to":${ID}}`],
    [object({ id: INT64 }), 'result.payee', `{"to":{"id":${ID}}}`],
    [{ type: 'string' }, 'string(result.payee.id)', `{"to":"${ID}"}`],
    [{ type: 'object' }, 'result.payee', `{"to":{"id":"${ID}"}}`],
  ])('an id that is looked up and kept as %j is paid to with all its digits', async (schema, value, body) => {
    expect(await lookThenPay(schema, value)).toMatchObject({ run: { status: 'succeeded' }, paid: [body] });
  });

  test.each(['integer', 'number'])(
    'an id that has to be of the type %s is an error, and is not paid to',
    async (type) => {
      for (const output of [undefined, object({ payee: object({ id: { type } }) })]) {
        const ended = await lookThenPay({ type }, 'result.payee.id', output);
        expect(ended).toMatchObject({ run: { status: 'failed', problem: { message: TOO_LARGE } }, paid: [] });
      }
    },
  );

  test('int64 text is a number at any depth of a body, and its digits in a path or a query', async () => {
    const operations = { act: { method: 'GET', path: '/{to}' } };
    const { config, received } = await bank('{}', operations);
    const runtime = testRuntime({ config });
    await callOnce(runtime, { ...NESTED, operation: 'pay' }, NESTED_ARGS);
    await callOnce(runtime, { input: NESTED.input }, { to: ID, legs: [{ from: ID }] });
    expect(received[0].body).toBe(`{${NESTED_JSON}}`);
    expect(decodeURIComponent(received[1].url)).toBe(`/${ID}?legs={"from":${ID}}`);
  });

  test('a secret that is int64 text is a number too, and text that is no int64 is never sent', async () => {
    const { config, received } = await bank('{}');
    const secret = { ...INT64, writeOnly: true };
    const document = line([callOf('pay', { args: { card: 'card' } })], {
      state: { card: { type: 'string', writeOnly: true } },
      inputs: ['card'],
      tools: { pay: toolOf('write', { input: object({ card: secret }) }) },
    });
    const graph = await testRuntime({ config }).load(document);
    expect(await graph.run({ card: '1,"admin":true' })).toMatchObject({ status: 'failed' });
    expect(await graph.run({ card: ID })).toMatchObject({ status: 'succeeded' });
    expect(received.map(({ body }) => body)).toEqual([`{"card":${ID}}`]);
  });
});

describe('over MCP', () => {
  const reply = (id, rest) => `{"jsonrpc":"2.0","id":${id},"result":{${rest}}}`;
  const STRUCTURED = `"content":[],"structuredContent":{"id":${ID}}`;

  test.each([
    ['application/json', (text) => text],
    [
      'text/event-stream',
      (text) => `event: message\r\ndata: ${text.replace('"result"', '\r\ndata: "result"')}\r\n\r\n`,
    ],
  ])('an id goes out and comes back whole in %s', async (type, framed) => {
    const { url, calls } = await scriptedMcp((response, { id }) =>
      response.setHeader('Content-Type', type).end(framed(reply(id, STRUCTURED))),
    );
    const ended = await callOnce(withCore({ type: 'mcp', url, allow: ['act'] }), NESTED, NESTED_ARGS);
    expect(ended).toMatchObject({ port: 'ok', result: { id: ID } });
    expect(calls[0].request.body).toContain(NESTED_JSON);
  });

  test('and over stdio, as structure and as text', async () => {
    const runtime = withCore({ type: 'mcp', command: process.execPath, args: ['-e', SCRIPTED_STDIO], allow: ['act'] });
    const act = (rest) => callOnce(runtime, NESTED, { ...NESTED_ARGS, line: reply('$ID', rest) });
    expect((await act(STRUCTURED)).result).toEqual({ id: ID });
    expect((await act('"content":[{"type":"text","text":$REQUEST}]')).result.text).toContain(NESTED_JSON);
  });
});

describe('with a model', () => {
  const desk = (id) =>
    line([[{ id: 'desk', kind: 'specialist', instructions: 'Help.', writes: ['id'], tools: ['look'] }, 'succeeded']], {
      state: { id },
      tools: { look: toolOf('read', { input: object({ id }) }) },
    });
  const calling = (tool) => ({ calls: [{ tool, args: `{"id": ${ID}}` }] });

  test.each(['openai-compatible', 'anthropic'])(
    'an id is whole in arguments, results and answers on %s',
    async (provider) => {
      const { config, requests } = await modelServer([calling('look'), calling('final-answer')], provider);
      const look = vi.fn(({ id }) => ({ next: BigInt(id) + 1n }));
      const runtime = testRuntime({ tools: { look }, models: createModels({ default: config }) });
      expect(await (await runtime.load(desk(INT64))).run()).toMatchObject({ status: 'succeeded', state: { id: ID } });
      expect(look.mock.calls[0][0]).toEqual({ id: ID });
      expect(requests[1].text).toContain(String(BigInt(ID) + 1n));
    },
  );

  test('an argument that has to be a number is not made, and the model is told why', async () => {
    const { config, requests } = await modelServer([calling('look'), { answer: { id: 1 } }]);
    const look = vi.fn();
    const runtime = testRuntime({ tools: { look }, models: createModels({ default: config }) });
    await (await runtime.load(desk({ type: 'number' }))).run();
    expect([look.mock.calls, requests[1].text]).toEqual([[], TOO_LARGE]);
  });
});

test('a caller of the library gives a large id as a bigint, and a number that may be rounded is refused', async () => {
  const document = line([question({ writes: ['to'] })], { state: { from: {}, to: {} }, inputs: ['from'] });
  const runtime = testRuntime();
  const graph = await runtime.load(document);
  await expect(graph.run({ from: [Number(ID)] })).rejects.toMatchObject({ code: 'invalid-input', message: TOO_LARGE });
  const { id, interrupts } = await graph.run({ from: [BigInt(ID), 5n, 6.02e23] });
  const answer = (to) => runtime.answer(id, interrupts[0].id, { port: 'approved', value: { to } });
  await expect(answer(Number(ID))).rejects.toMatchObject({ code: 'invalid-answer', message: TOO_LARGE });
  expect((await answer(BigInt(ID))).state).toMatchObject({ from: [ID, 5, 6.02e23], to: ID });
});
