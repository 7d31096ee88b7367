import { parseConfig } from '@interlock/runtime';
import { loopbackBank, onePayment, payingGraph, payTool, SEND } from '@interlock/test-support/payments';
import { expect, test } from 'vitest';
import { testServer } from '../../testing/server.ts';

async function served(document, handle) {
  let bankMayAnswer = Promise.resolve();
  const bank = await loopbackBank((...request) => bankMayAnswer.then(() => handle?.(...request) ?? {}));
  const { api } = await testServer({ config: parseConfig(bank.config) });
  const graphId = await api.save(document);
  const send = async (id, text, waitMs = 50_000) =>
    (await api.send(`POST /graphs/${graphId}/conversations/one/messages?waitMs=${waitMs}`, { id, text })).body;
  /** Gives the run of a message whose reply comes before the bank has answered. */
  async function sendWithoutWaiting(id, text) {
    let release = () => undefined;
    bankMayAnswer = new Promise((resolve) => {
      release = resolve;
    });
    return (await send(id, text, 0).finally(release)).run;
  }
  return { api, bank, send, sendWithoutWaiting };
}

/** Pays for each message, and asks for the next. */
const paysEachTurn = (listen = {}) =>
  payingGraph(
    [
      { id: 'turns', kind: 'loop', max: 5 },
      SEND,
      { id: 'listen', kind: 'interrupt', question: 'Sent. What else?', writes: ['message'], ...listen },
    ],
    ['start.next turns', 'turns.again send', 'send.ok listen', 'send.unknown unsure', 'listen.approved turns'].concat(
      listen.timeoutMs ? ['listen.expired paid'] : [],
    ),
  );

test.each([
  ['has ended', onePayment(), 'succeeded', 'Done.'],
  ['asks for the next message', paysEachTurn(), 'waiting', 'Sent. What else?'],
])(
  'a message written before its user was told of a payment is refused, where the run %s',
  async (_, document, status, said) => {
    const { api, send, sendWithoutWaiting, bank } = await served(document);
    await api.until((await sendWithoutWaiting('a', 'Pay')).id, status);
    expect(await send('b', 'Pay')).toMatchObject({ said: [said], refusal: expect.stringContaining('not taken') });
    expect(bank.debits).toHaveLength(1);
    expect((await send('c', 'Pay once more')).refusal).toBeUndefined();
    expect(bank.debits).toHaveLength(2);
  },
);

test('a message is taken after a payment that was refused, although its user was not told', async () => {
  const { api, send, sendWithoutWaiting, bank } = await served(onePayment(), (_, earlier) =>
    earlier ? {} : { debit: false, status: 422 },
  );
  await api.until((await sendWithoutWaiting('a', 'Pay')).id, 'refused');
  expect([(await send('b', 'Pay')).run.status, bank.debits.length]).toEqual(['succeeded', 1]);
});

test('a message is taken after a conversation has expired whose payment its user was told of', async () => {
  const { api, send } = await served(paysEachTurn({ timeoutMs: 2000 }));
  const { run } = await send('a', 'Pay');
  await api.until(run.id, 'succeeded');
  expect((await send('b', 'Pay once more')).run.id).not.toBe(run.id);
});

test('a question that was opened before a payment in another branch can be answered once its user has been told', async () => {
  const document = payingGraph(
    [
      { id: 'both', kind: 'fanout', branches: ['ask', 'pay'] },
      { id: 'listen', kind: 'interrupt', question: 'What is it for?', writes: ['message'] },
      SEND,
      { id: 'met', kind: 'join' },
    ],
    ['start.next both', 'both.ask listen', 'both.pay send', 'listen.approved met', 'send.ok met', 'met.ok paid'],
    { tools: { pay: payTool({ concurrencySafe: true }) } },
  );
  const { api, send, sendWithoutWaiting, bank } = await served(document);
  await api.until((await sendWithoutWaiting('a', 'Pay')).id, 'waiting');
  expect((await send('b', 'Rent')).refusal).toContain('not taken');
  expect(await send('c', 'Rent')).toMatchObject({ said: ['Done.'], run: { status: 'succeeded' } });
  expect(bank.debits).toHaveLength(1);
});

test('the id of a start or of an answer is refused with another text', async () => {
  const { send, bank } = await served(paysEachTurn());
  for (const id of ['start', 'answer']) {
    const { said } = await send(id, 'Send 500');
    expect(await send(id, 'Send 900')).toMatchObject({ status: 422, detail: expect.stringContaining('another text') });
    expect(await send(id, ' Send 500\n')).toMatchObject({ said });
  }
  expect(bank.debits).toHaveLength(2);
});
