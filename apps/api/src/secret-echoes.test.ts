import { parseConfig } from '@interlock/runtime';
import { loopbackBank, payingGraph, payTool, SEND } from '@interlock/test-support/payments';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { eventsOf, testServer } from './testing/server.ts';

const NUMBER = '5105105105105100';
const CARD = { number: NUMBER, expiry: '04/31' };

test.each([
  ['a whole object, in a receipt', CARD, NUMBER, (card) => ({ body: { charged: card } }), 'succeeded'],
  [
    'a member of an object, in a refusal',
    CARD,
    NUMBER,
    ({ number }) => ({ debit: false, status: 422, body: { why: `No funds on ${number}.` } }),
    'refused',
  ],
  [
    'in a text that the graph saves',
    NUMBER,
    NUMBER,
    (card) => ({ body: { note: `Taken from ${card}.` } }),
    'succeeded',
  ],
  [
    'escaped, because it has a quotation mark',
    'blue"heron-at-dusk',
    'heron-at-dusk',
    (card) => ({ debit: false, status: 422, body: { got: card } }),
    'refused',
  ],
])('a secret that the bank echoes (%s) is in no run, event, list or log', async (_, card, telltale, echo, status) => {
  const bank = await loopbackBank((body) => {
    const { body: reply, ...handling } = echo(body.card);
    return { ...handling, body: { note: 'Thank you.', ...reply } };
  });
  const log = [];
  const logger = pino({ level: 'debug' }, { write: (line) => log.push(line) });
  const { api } = await testServer({ config: parseConfig(bank.config), logger });
  const secret = { type: typeof card, writeOnly: true };
  const document = payingGraph(
    [{ ...SEND, args: { card: 'card' }, save: { note: 'result.note' } }],
    ['start.next send', 'send.ok paid', 'send.unknown unsure'],
    {
      state: { card: secret, note: { type: 'string', default: '' } },
      inputs: ['card'],
      tools: { pay: payTool({ input: { type: 'object', properties: { card: secret } } }) },
    },
  );
  const { body } = await api.send(`POST /graphs/${await api.save(document)}/runs`, { input: { card } });
  const run = await api.until(body.id, status);

  expect(bank.requests.map((request) => request.body)).toEqual([{ card }]);
  expect(run.effects).toMatchObject([{ args: { card: '***' } }]);
  const events = await eventsOf(await api.stream(run.id));
  const list = (await api.send('GET /runs')).body;
  expect(log.join()).toContain('call.ended');
  for (const [place, shown] of Object.entries({ run, events, list, log }))
    expect(JSON.stringify(shown), place).not.toContain(telltale);
});
