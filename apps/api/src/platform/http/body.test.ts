import { expect, test } from 'vitest';
import { testServer } from '../../testing/server.ts';

const ID = '7290143856102938471';
const TOO_LARGE = expect.stringContaining('beyond ±9,007,199,254,740,991');

/** `value` as JSON, in which the text "ID" has become that number. */
const withId = (value) => JSON.stringify(value).replaceAll('"ID"', ID);

const PAYEES = {
  interlock: 1,
  name: 'Payees',
  state: {
    message: { type: 'string', default: '', fromUser: true },
    from: { type: 'string', default: 'ID' },
    to: { type: 'string', format: 'int64' },
    amount: { type: 'integer', default: 1, maximum: 'ID' },
  },
  inputs: ['message', 'from', 'amount'],
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', question: 'From {{ from }} to whom?', writes: ['to'], edits: ['amount'] },
    { id: 'done', kind: 'end', outcome: 'succeeded', reply: 'To {{ to }}.' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'done' },
  ],
};

async function saved() {
  const { api } = await testServer();
  const { id } = (await api.send('POST /graphs', withId({ document: PAYEES }))).body;
  const post = (path, body, type) =>
    fetch(`${api.url}/api${path}`, {
      method: 'POST',
      body,
      headers: { 'Content-Type': type, Accept: 'application/json, text/event-stream' },
    });
  return { api, id, post };
}

test.each([{}, { from: 'ID' }])('a large id is whole in a default, in the input %j and in an answer', async (input) => {
  const { api, id } = await saved();
  const run = await api.until((await api.send(`POST /graphs/${id}/runs`, withId({ input }))).body.id, 'waiting');
  expect(run.state.from).toBe(ID);
  const answer = (value) =>
    api.send(`POST /runs/${run.id}/interrupts/${run.interrupts[0].id}`, withId({ port: 'approved', value }));
  expect(await answer({ to: 'ID', amount: 'ID' })).toMatchObject({ status: 422, body: { detail: TOO_LARGE } });
  await answer({ to: 'ID' });
  expect((await api.until(run.id, 'succeeded')).reply).toBe(`To ${ID}.`);
});

test('a large number for a numeric input is refused', async () => {
  const { api, id } = await saved();
  const refusal = await api.send(`POST /graphs/${id}/runs`, withId({ input: { amount: 'ID' } }));
  expect(refusal).toMatchObject({ status: 422, body: { detail: TOO_LARGE } });
});

test('a large id is whole in the arguments of a call over MCP', async () => {
  const { id, post } = await saved();
  const params = { name: `payees_${id.replaceAll('-', '').slice(0, 12)}`, arguments: { from: 'X' } };
  const call = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }).replace('"X"', `-${ID}`);
  expect(await (await post('/mcp', call, 'application/json')).text()).toContain(`From -${ID} to whom?`);
  expect(await (await post('/mcp', '{', 'application/json')).json()).toMatchObject({ error: { code: -32700 } });
});

test('a body is read in its declared charset, and is refused if it is not valid in that', async () => {
  const { api, id, post } = await saved();
  const body = Buffer.from('{"input":{"from":"Jörg"}}', 'latin1');
  const started = await (await post(`/graphs/${id}/runs`, body, 'application/json; charset=iso-8859-1')).json();
  expect((await api.until(started.id, 'waiting')).state.from).toBe('Jörg');
  expect(await (await post(`/graphs/${id}/runs`, body, 'application/json')).json()).toMatchObject({
    status: 400,
    detail: 'The body is not valid text in the charset "utf-8".',
  });
});
