import { parseConfig } from '@interlock/runtime';
import { loopbackBank, onePayment, paysThenFails } from '@interlock/test-support/payments';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { testServer } from '../../testing/server.ts';

const WARNING = 'Please do not try again until someone has checked this.';
const PAID = `Send money was done (amount 500). Then the run failed. ${WARNING}`;
const IN_DOUBT = `Send money may or may not have been done (amount 500). ${WARNING}`;

async function served(document, handle) {
  const bank = await loopbackBank(handle);
  const { api } = await testServer({ config: parseConfig(bank.config) });
  const graphId = await api.save(document);
  const send = async (message, waitMs = 50_000) =>
    (await api.send(`POST /graphs/${graphId}/conversations/one/messages?waitMs=${waitMs}`, message)).body;
  return { api, bank, send };
}

const loseReply = () => ({ status: 502 });

describe('in a chat, a run that ended unknown', () => {
  it.each([
    ['denies the payment', paysThenFails(), undefined, 'failed', [PAID]],
    ['claims a payment that is in doubt', onePayment({}, 'paid'), loseReply, 'succeeded', [IN_DOUBT]],
    [
      'was written for the doubt',
      onePayment(),
      loseReply,
      undefined,
      ['I cannot tell whether it went through.', IN_DOUBT],
    ],
  ])('says what was done, where the reply of its graph %s', async (_, document, handle, cause, said) => {
    const { send, bank } = await served(document, handle);
    for (const reply of [await send({ id: 'a', text: 'Pay' }), await send({ id: 'a', text: 'Pay' })])
      expect([reply.said, reply.run.status, reply.run.cause]).toEqual([said, 'unknown', cause]);
    expect(bank.debits).toHaveLength(1);
  });

  it('is told before any message can start another run', async () => {
    const { api, send, bank } = await served(onePayment({ timeoutMs: 1000 }, 'sorry'), () => ({ status: 'hang' }));
    const { run } = await send({ id: 'a', text: 'Pay' }, 0);
    await api.until(run.id, 'unknown');
    expect(await send({ id: 'b', text: 'Pay, I said' })).toMatchObject({
      said: [expect.stringContaining(WARNING)],
      refusal: expect.stringContaining('I have not taken that message'),
      run: { id: run.id },
    });
    expect(bank.debits).toHaveLength(1);
  });

  it('takes no message that was sent while it was still running', async () => {
    const { send, bank } = await served(onePayment({ timeoutMs: 2000 }), () => ({ status: 'hang' }));
    const replies = await Promise.all([send({ id: 'a', text: 'Pay' }), send({ id: 'b', text: 'Pay' })]);
    expect(replies.filter(({ refusal }) => refusal)).toMatchObject([
      { said: [`About your last request: ${IN_DOUBT}`] },
    ]);
    expect(bank.debits).toHaveLength(1);
  });

  it('is brought up again with the next request, unless it has been settled', async () => {
    const { api, send } = await served(paysThenFails());
    await send({ id: 'a', text: 'Pay' });
    expect((await send({ id: 'poll' })).said).toEqual([]);
    const second = await send({ id: 'b', text: 'Pay once more' });
    expect(second.said).toEqual([`About your last request: ${PAID}`, PAID]);
    await api.send(`POST /runs/${second.run.id}/settlement`, { outcome: 'happened' });
    expect((await send({ id: 'c', text: 'And a third time' })).said).toEqual([PAID]);
  });
});

it('over MCP, every answer about a run that ended unknown says what was done', async () => {
  const { api, bank } = await served(paysThenFails());
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${api.url}/api/mcp`)));
  onTestFinished(() => client.close());
  const _meta = { 'interlock/waitMs': 50_000, 'interlock/idempotencyKey': 'order-1' };
  const call = (name, args) => client.callTool({ name, arguments: args, _meta });
  const [{ name }] = (await client.listTools()).tools;

  const first = await call(name, {});
  const { runId } = first.structuredContent;
  for (const result of [
    first,
    await call(name, {}),
    await call('get_run', { runId }),
    await call('cancel_run', { runId }),
  ]) {
    expect(result.isError).toBe(false);
    expect(result.structuredContent).toMatchObject({
      status: 'unknown',
      cause: 'failed',
      reply: PAID,
      next: expect.stringContaining('Do not start it again'),
      effects: [{ tool: 'pay', outcome: 'ok' }],
    });
    expect(result.content[0].text).not.toContain('nothing was sent');
  }
  expect((await call('reply_to_run', { runId, questionId: 'i1', text: 'Again' })).content[0].text).toContain(PAID);
  expect(bank.debits).toHaveLength(1);

  await api.send(`POST /runs/${runId}/settlement`, { outcome: 'happened' });
  expect((await call('get_run', { runId })).structuredContent.reply).toMatch(/checked this: it took effect\.$/);
});
