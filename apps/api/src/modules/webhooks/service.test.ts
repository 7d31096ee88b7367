import { parseConfig } from '@interlock/runtime';
import { runNoticeSchema } from '@interlock/shared';
import { eventually, receiver, SHOP, WEBHOOK_SECRET as secret } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { pino } from 'pino';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';

const configOf = (url, more = {}) => parseConfig({ webhook: { url, secret, ...more } });
/** As the scheme's own library reads them. */
const verified = (posted) => posted.map(({ body, headers }) => new Webhook(secret).verify(body.toString(), headers));

describe('the webhook', () => {
  it('is signed, says when a run waits and ends, and holds no value of the run', async () => {
    const { url, posted } = await receiver();
    const { api } = await testServer({ config: configOf(url) });
    const run = await api.transfer(await api.save(), 'Send ₹500 to Zubin', 'waiting');
    const { code } = (await api.send('GET /sandbox')).body.messages.at(-1);
    await api.answer(run, { port: 'approved', value: { otp: code } });
    await eventually(() => expect(posted).toHaveLength(2));

    const notices = verified(posted).sort((one, other) => one.data.seq - other.data.seq);
    expect(notices).toMatchObject([
      { type: 'run.waiting', data: { runId: run.id, status: 'waiting', interrupts: [{ id: run.interrupts[0].id }] } },
      { type: 'run.ended', data: { runId: run.id, status: 'succeeded', interrupts: [] } },
    ]);
    expect(notices.map((notice) => runNoticeSchema.parse(notice))).toEqual(notices);
    expect(JSON.stringify(notices)).not.toMatch(new RegExp(`zubin|"${code}"`, 'i'));
  });

  it('is tried again with the same id, after its backoff or Retry-After, and given up in the log', async () => {
    const times = [];
    const answers = [[503, { 'Retry-After': '1' }], [307, { Location: '/elsewhere' }], [500]];
    const { url, posted } = await receiver((count) => times.push(Date.now()) && answers[count - 1]);
    const lines = [];
    const logger = pino({ level: 'error' }, { write: (line) => lines.push(JSON.parse(line)) });
    const { api } = await testServer({ config: configOf(`${url}/hook`, { backoffMs: [0, 600] }), logger });
    const run = await api.transfer(await api.save(SHOP), 'Hello', 'waiting');

    await eventually(() => expect(lines).toMatchObject([{ runId: run.id, attempts: 3, reason: 'HTTP 500' }]));
    expect(posted.map(({ path }) => path)).toEqual(['/hook', '/hook', '/hook']);
    expect(new Set(verified(posted).map(({ id }) => id))).toEqual(new Set([posted[0].headers['webhook-id']]));
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(600);
  });

  it('that a stop cuts off is sent at the next start', async () => {
    const { url, posted } = await receiver((count) => (count === 1 ? undefined : [204]));
    const options = { dataDir: temporaryDirectory(), config: configOf(url, { timeoutMs: 600_000 }) };
    const { api, server } = await testServer(options);
    await api.transfer(await api.save(SHOP), 'Hello', 'waiting');
    await eventually(() => expect(posted).toHaveLength(1));
    await server.close();
    await testServer(options);
    await eventually(() => expect(posted).toHaveLength(2));
    expect(posted[1].body).toEqual(posted[0].body);
  });

  it('refuses a secret that is too weak, without quoting it', () => {
    const weak = () => configOf('http://127.0.0.1/hook', { secret: 'hunter2' });
    expect(weak).toThrow(/webhook\.secret must be whsec_/);
    expect(weak).not.toThrow(/hunter2/);
  });
});
