import { createHmac } from 'node:crypto';
import { parseConfig } from '@interlock/runtime';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { eventsOf, testServer } from '../../testing/server.ts';

/** It calls no tool, so its runs are sandbox runs. */
const WAITING = {
  interlock: 1,
  name: 'Waiting',
  state: { outcome: { type: 'string' } },
  events: {
    settlement: { schema: { type: 'object', properties: { outcome: { type: 'string' } }, required: ['outcome'] } },
  },
  nodes: [
    { id: 'start', kind: 'start' },
    {
      id: 'rail',
      kind: 'receive',
      event: 'settlement',
      key: "'42'",
      save: { outcome: 'result.outcome' },
      timeoutMs: 3_600_000,
    },
    { id: 'done', kind: 'end', outcome: 'succeeded', output: { outcome: 'outcome' } },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'rail' },
    { from: 'rail', port: 'ok', to: 'done' },
  ],
};
const SETTLED = { name: 'settlement', key: '42', id: 'e1', value: { outcome: 'settled' } };

async function waitingRun(api) {
  const { body } = await api.send(`POST /graphs/${await api.save(WAITING)}/runs`, { draft: true });
  return api.until(body.id, 'waiting');
}
const takenBy = async (api, run) =>
  (await eventsOf(await api.stream(run.id))).find(({ type }) => type === 'receive.closed');

describe('POST /events', () => {
  it('needs the role signal, counts an event once, and keeps live events from sandbox runs', async () => {
    const { admin, person, service } = await testTeam();
    const [payer, rail] = [await person('payer', ['run', 'answer']), await service('rail', ['signal'])];
    const run = await waitingRun(admin);
    expect((await payer.send('POST /events', SETTLED)).status).toBe(403);
    expect((await payer.send('GET /inbox')).body.items).toEqual([]);
    expect((await payer.send(`POST /runs/${run.id}/interrupts/e1`, { port: 'ok' })).status).toBe(404);
    expect(await rail.send('POST /events', SETTLED)).toMatchObject({
      status: 202,
      body: { duplicate: false, mode: 'live' },
    });
    expect((await rail.send('POST /events', SETTLED)).body.duplicate).toBe(true);
    expect((await admin.send(`GET /runs/${run.id}`)).body.status).toBe('waiting');

    await rail.send('POST /events', { ...SETTLED, mode: 'sandbox' });
    expect(await takenBy(admin, run)).toMatchObject({ eventId: 'e1', by: { id: rail.id, name: 'rail' } });
  });

  it('lets whoever may run send a sandbox event, and no other', async () => {
    const { admin, person } = await testTeam();
    const [designer, run] = [await person('designer', ['run']), await waitingRun(admin)];
    expect((await designer.send('POST /sandbox/events', { ...SETTLED, mode: 'live' })).status).toBe(422);
    expect((await designer.send('POST /sandbox/events', SETTLED)).body.mode).toBe('sandbox');
    expect((await admin.until(run.id, 'succeeded')).output).toEqual({ outcome: 'settled' });
  });

  it('says what is wrong with an event', async () => {
    const { api } = await testServer();
    const refused = await api.send('POST /events', { ...SETTLED, key: '' });
    expect(refused).toMatchObject({ status: 422, body: { detail: 'key: is blank.' } });
  });
});

describe("a provider's webhook", () => {
  const [OLD, NEW] = ['a', 'b'].map((letter) => `whsec_${Buffer.from(letter.repeat(24)).toString('base64')}`);
  const PLAIN = 'a secret that both sides know';
  const events = [
    { when: { '/type': 'payout.settled' }, name: 'settlement', key: '/data/ref', value: '/data' },
    {
      when: { '/type': 'payout.failed' },
      name: 'settlement',
      key: '/data/ref',
      value: { outcome: { const: 'returned' } },
    },
  ];
  const hmac = { type: 'hmac', secret: PLAIN, header: 'X-Signature', prefix: 'sha256=', timestamp: '/at' };
  const eventSources = {
    standard: { type: 'standard', secret: [OLD, NEW], mode: 'sandbox', events },
    hmac: { ...hmac, mode: 'sandbox', events },
  };
  const config = parseConfig({ eventSources });
  const bodyOf = (type = 'payout.settled', more = {}) =>
    JSON.stringify({ type, at: new Date().toISOString(), data: { ref: 42, outcome: 'settled ₹' }, ...more }, null, 1);
  const standard = (body, secret = NEW, at = new Date()) => ({
    'webhook-id': 'msg_1',
    'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
    'webhook-signature': `v1a,other ${new Webhook(secret).sign('msg_1', at, body)}`,
  });
  const plain = (body, secret = PLAIN) => ({
    'X-Signature': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  });

  it.each([
    ['standard', standard, 'payout.settled', 'settled ₹'],
    ['hmac', plain, 'payout.failed', 'returned'],
  ])('signed as %s becomes one event, without credentials', async (source, sign, type, outcome) => {
    const { admin, nobody } = await testTeam({ config });
    const [run, body] = [await waitingRun(admin), bodyOf(type)];
    const post = () => nobody.send(`POST /webhooks/${source}`, body, sign(body));
    expect([(await post()).body.duplicate, (await post()).body.duplicate]).toEqual([false, true]);
    expect(await takenBy(admin, run)).toMatchObject({ value: { outcome }, by: { id: `webhook:${source}` } });
  });

  it('is not stored unless it is signed, fresh and mapped', async () => {
    const { api } = await testServer({ config });
    const [run, body] = [await waitingRun(api), bodyOf()];
    const [other, keyless, stale] = [
      bodyOf('payout.queued'),
      bodyOf(undefined, { data: {} }),
      bodyOf(undefined, { at: 1 }),
    ];
    const minutesAway = (minutes) => standard(body, NEW, new Date(Date.now() + minutes * 60_000));
    const cases = [
      ['standard', body, {}, 401],
      ['standard', `${body} `, standard(body), 401],
      ['standard', body, { ...standard(body), 'webhook-id': 'msg_2' }, 401],
      ['standard', body, standard(body, `whsec_${'c'.repeat(32)}`), 401],
      ['standard', body, minutesAway(-10), 401],
      ['standard', body, minutesAway(10), 401],
      ['standard', other, standard(other, OLD), 204],
      ['standard', keyless, standard(keyless), 422],
      ['standard', 'not JSON', standard('not JSON'), 400],
      ['hmac', body, plain(body, 'another secret'), 401],
      ['hmac', body, { 'X-Signature': 'sha256=' }, 401],
      ['hmac', stale, plain(stale), 422],
      ['constructor', body, plain(body), 404],
    ];
    for (const [index, [source, text, headers, status]] of cases.entries())
      expect((await api.send(`POST /webhooks/${source}`, text, headers)).status, `case ${index}`).toBe(status);
    expect((await api.send(`GET /runs/${run.id}`)).body.status).toBe('waiting');
    expect((await api.send('POST /webhooks/standard', ' '.repeat(2 ** 20 + 1))).status).toBe(413);
  });

  it.each([
    [{ ...hmac, secret: 'short', events }, 'eventSources.rail.secret.0 must have at least 16 characters'],
    [{ ...hmac, events: [{ name: 'paid', key: 'data.ref' }] }, 'eventSources.rail.events.0.key must be a JSON Pointer'],
    [{ type: 'standard', secret: 'whsec_', events }, 'must be whsec_ followed by'],
  ])('is refused in a configuration that could not work (%#)', (rail, words) => {
    expect(() => parseConfig({ eventSources: { rail } })).toThrow(words);
  });
});
