// Holds whole runs on a server against a bank's ledger: no status hides a payment, and no retry pays twice.
import { parseConfig } from '@interlock/runtime';
import { modelServer } from '@interlock/runtime/testing';
import { describeEffects, isFinal } from '@interlock/shared';
import { eventually, receiver, WEBHOOK_SECRET } from '@interlock/test-support/callers';
import { loopbackBank, onePayment, payingGraph, payTool, SEND } from '@interlock/test-support/payments';
import { describe, expect, test } from 'vitest';
import { testServer } from './testing/server.ts';

async function start(bank, document, input = {}, moreConfig = {}) {
  const { api } = await testServer({ config: parseConfig({ ...bank.config, ...moreConfig }) });
  const { body, status } = await api.send(`POST /graphs/${await api.save(document)}/runs`, { input });
  expect(status, JSON.stringify(body)).toBe(202);
  const ended = () =>
    eventually(async () => {
      const { body: run } = await api.send(`GET /runs/${body.id}`);
      expect(isFinal(run.status)).toBe(true);
      const debits = bank.debits.map(({ amount }) => amount).sort((a, b) => a - b);
      return { ...run, debits, words: describeEffects(run, document) };
    });
  return { api, id: body.id, ended };
}

const runAgainst = async (...args) => (await start(...args)).ended();

/** The bank debits at each request, and answers with these statuses in turn. */
const answering = (statuses, options) => loopbackBank((_, earlier) => ({ status: statuses[earlier] }), options);

const TWO_TRIES = { id: 'tries', kind: 'loop', max: 2 };

const retried = (node, okPort, rest) =>
  payingGraph(
    [TWO_TRIES, node],
    [
      'start.next tries',
      `tries.again ${node.id}`,
      `${node.id}.${okPort} paid`,
      `${node.id}.unknown tries`,
      'tries.exhausted unsure',
    ],
    rest,
  );

const IDEMPOTENT = { tools: { pay: payTool({ idempotent: true }) } };

function batch(nodes, wiring) {
  const each = { id: 'each', kind: 'foreach', items: 'amounts', as: 'amount', maxItems: 3 };
  return payingGraph(
    [each, SEND, { id: 'all', kind: 'join' }, ...nodes],
    ['each.each send', 'send.ok all', 'all.ok paid', 'all.unknown unsure', ...wiring],
    {
      state: { amounts: { type: 'array', items: { type: 'integer' }, maxItems: 3 }, amount: { type: 'integer' } },
      inputs: ['amounts'],
      tools: { pay: payTool({ idempotent: true, concurrencySafe: true }) },
    },
  );
}

describe('a status never hides a payment', () => {
  test('of a run that is cancelled while its debit hangs, which is listed until it is settled', async () => {
    const bank = await loopbackBank(() => ({ status: 'hang' }));
    const { url, posted } = await receiver();
    const webhook = { url, secret: WEBHOOK_SECRET };
    const { api, id, ended } = await start(bank, onePayment({ timeoutMs: 3000 }), {}, { webhook });
    await eventually(() => expect(bank.debits).toHaveLength(1));
    const { body: cancelling } = await api.send(`POST /runs/${id}/cancel`, {});
    expect(cancelling).toMatchObject({ status: 'running', effects: [{ tool: 'pay', outcome: 'pending' }] });

    expect(await ended()).toMatchObject({
      status: 'unknown',
      cause: 'cancelled',
      debits: [500],
      effects: [{ node: 'send', args: { amount: 500 }, key: bank.requests[0].key, outcome: 'unknown' }],
      words: 'Send money may or may not have been done (amount 500). Then the run was cancelled.',
    });
    const unsettled = async () => (await api.send('GET /runs?settled=false')).body.items;
    expect(await unsettled()).toMatchObject([{ id, status: 'unknown', cause: 'cancelled' }]);
    await api.send(`POST /runs/${id}/settlement`, { outcome: 'happened' });
    expect(await unsettled()).toEqual([]);

    await eventually(() => expect(posted).toHaveLength(1));
    const { data } = JSON.parse(posted[0].body);
    expect(data).toMatchObject({ status: 'unknown', cause: 'cancelled', irreversible: true });
    expect(JSON.stringify(data)).not.toContain('amount');
  });

  test('whose reply lacks a reference that the graph saves', async () => {
    const bank = await loopbackBank(() => ({ status: 202, body: { state: 'queued' } }));
    const document = payingGraph(
      [{ ...SEND, save: { message: 'result.reference' } }],
      ['start.next send', 'send.ok paid', 'send.unknown unsure'],
      { tools: { pay: payTool({ output: { type: 'object', properties: { reference: { type: 'string' } } } }) } },
    );
    expect(await runAgainst(bank, document)).toMatchObject({
      status: 'unknown',
      cause: 'failed',
      debits: [500],
      words: 'Send money was done (amount 500). Then the run failed.',
    });
  });

  test('of a batch in which another is declined', async () => {
    const bank = await loopbackBank(({ amount }) => (amount === 30 ? { debit: false, status: 422 } : {}));
    expect(await runAgainst(bank, batch([], ['start.next each']), { amounts: [10, 20, 30] })).toMatchObject({
      status: 'unknown',
      cause: 'failed',
      debits: [10, 20],
      words:
        'Send money was done 2 times (amount 10; amount 20). Send money was not done (amount 30). Then the run failed.',
    });
  });
});

describe('trying again pays once', () => {
  const PAID_ONCE = { status: 'succeeded', debits: [500] };

  test('where the first reply is lost', async () => {
    const bank = await answering([502, 200], { knowsKeys: true });
    const run = await runAgainst(bank, retried(SEND, 'ok', IDEMPOTENT));
    expect(run).toMatchObject({ ...PAID_ONCE, words: 'Send money was done (amount 500).' });
    expect(run.effects).toMatchObject([{ confirmed: true }, { repeat: true, outcome: 'ok' }]);
  });

  test('around a subgraph', async () => {
    const bank = await answering([502, 200], { knowsKeys: true });
    const order = { id: 'order', kind: 'subgraph', graph: 'payment', args: { amount: 'amount' } };
    const document = retried(order, 'succeeded', {
      tools: {},
      subgraphs: { payment: onePayment({ idempotent: true }) },
    });
    expect(await runAgainst(bank, document)).toMatchObject(PAID_ONCE);
    expect(bank.requests).toHaveLength(2);
  });

  test('around a batch, of which only the missing item is sent again', async () => {
    const busyFor = new Set([30]);
    const bank = await loopbackBank(({ amount }) => (busyFor.delete(amount) ? { debit: false, status: 429 } : {}));
    const document = batch([TWO_TRIES], ['start.next tries', 'tries.again each', 'all.partial tries']);
    expect(await runAgainst(bank, document, { amounts: [10, 20, 30] })).toMatchObject({
      status: 'succeeded',
      debits: [10, 20, 30],
      words: 'Send money was done 3 times (amount 10; amount 20; amount 30).',
    });
  });

  const IN_DOUBT = {
    status: 'unknown',
    debits: [500],
    words: 'Send money may or may not have been done (amount 500).',
  };

  test('and stays in doubt where the bank answers the repeat with 409', async () => {
    const run = await runAgainst(await answering([502, 409], { knowsKeys: true }), retried(SEND, 'ok', IDEMPOTENT));
    expect(run).toMatchObject(IN_DOUBT);
    expect(run.cause).toBeUndefined();
  });

  test('and sends nothing more to a bank that knows no keys', async () => {
    const bank = await answering([502, 200]);
    const run = await runAgainst(bank, retried(SEND, 'ok'));
    expect(run).toMatchObject({ ...IN_DOUBT, effects: [{ outcome: 'unknown' }, { repeat: true, unsent: true }] });
    expect(bank.requests).toHaveLength(1);
  });

  describe('in a specialist', () => {
    const PAY = { tool: 'pay', args: { amount: 500 } };
    const ANSWERS = { answer: { note: 'It is paid.' } };

    async function runDesk(script, nodes, wiring) {
      const desk = { id: 'desk', kind: 'specialist', label: 'Help desk', instructions: 'Pay what is asked.' };
      const document = payingGraph(
        [{ ...desk, reads: ['message'], writes: ['note'], tools: ['pay'] }, ...nodes],
        ['desk.succeeded paid', 'desk.unknown unsure', ...wiring],
        { state: { message: { type: 'string' }, note: { type: 'string' } }, inputs: ['message'] },
      );
      const models = { default: (await modelServer(script)).config };
      return runAgainst(await loopbackBank(), document, { message: 'Pay 500' }, { models });
    }

    test('whose model asks for the same payment twice in one reply', async () => {
      const run = await runDesk([{ calls: [PAY, PAY] }, ANSWERS], [], ['start.next desk']);
      expect(run).toMatchObject({ ...PAID_ONCE, words: 'Pay was done (amount 500).' });
    });

    test('that fails after it has paid, and is visited again', async () => {
      const script = [{ calls: [PAY] }, { error: { status: 400 } }, { calls: [PAY] }, ANSWERS];
      const run = await runDesk(script, [TWO_TRIES], ['start.next tries', 'tries.again desk', 'desk.failed tries']);
      expect(run).toMatchObject({ ...PAID_ONCE, effects: [{ outcome: 'ok' }, { repeat: true, unsent: true }] });
    });
  });
});
