// Delays, `sendWithinMs` and the host's clock, on each store.
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { error } from '../connections/tool-function.ts';
import { askThenAct, callOf, fixture, line, oneCall, question, toolOf } from '../testing/graphs.ts';
import { closedBank, payroll, SOON } from '../testing/payroll.ts';
import { onPostgres } from '../testing/postgres.ts';
import { collect, gate, testRuntime } from '../testing/runtimes.ts';
import { STORES } from '../testing/stores.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const NO_WAIT = { wait: false };
const LOCAL = { id: 'local', name: 'Local', kind: 'local', roles: [] };
const delay = (keys) => [{ id: 'wait', kind: 'delay', ...keys }, 'next'];
const reaches = (runtime, { id }, status) => expect.poll(async () => (await runtime.get(id)).status, SOON).toBe(status);
const bank = { add_payee: () => ({}), pay: () => ({ ref: 'T' }) };

describe.each(Object.keys(STORES).filter((name) => (name === 'PostgreSQL') === onPostgres))('on %s', (name) => {
  const open = STORES[name]();
  async function start(options = {}) {
    const store = options.store ?? (await open());
    if (!options.store) onTestFinished(() => store.close());
    return Object.assign(testRuntime({ ...options, store }), { store });
  }

  it('a delay leaves its run waiting, outside the inbox, and ends after a restart', async () => {
    const document = line([delay({ until: "now() + duration('1500ms')" })]);
    const before = await start();
    const run = await (await before.load(document)).run();
    expect(run).toMatchObject({
      status: 'waiting',
      interrupts: [],
      waitsFor: [{ type: 'delay', until: run.startedAt + 1500 }],
    });
    expect((await before.inbox(LOCAL)).items).toEqual([]);
    await before.close();
    const after = await start({ store: before.store });
    await after.load(document);
    await reaches(after, run, 'succeeded');
    expect((await after.get(run.id)).elapsedMs).toBeGreaterThanOrEqual(1500);
  });

  it('a delay of millennia is stored, and can be cancelled', async () => {
    const runtime = await start();
    const run = await (await runtime.load(line([delay({ until: "timestamp('9999-01-01T00:00:00Z')" })]))).run();
    expect([run.status, (await runtime.cancel(run.id)).status]).toEqual(['waiting', 'cancelled']);
  });

  it('a sandbox run’s delay is skipped once, and its rule on the time holds', async () => {
    const runtime = await start({ sandbox: { bank } });
    const { id } = await (await runtime.load(fixture('time/cooling-off'))).run({ amount: 5 });
    const run = await runtime.skipDelay(id);
    expect(run).toMatchObject({ status: 'succeeded', calls: { pay: 1 } });
    expect(run.elapsedMs).toBeGreaterThanOrEqual(DAY);
    await expect(runtime.skipDelay(id)).rejects.toMatchObject({ code: 'not-open' });
  });

  it('a live run’s delay is not skipped', async () => {
    const runtime = await start({ tools: bank });
    const { id } = await (await runtime.load(fixture('time/cooling-off'))).run({ amount: 5 });
    await expect(runtime.skipDelay(id)).rejects.toMatchObject({ code: 'not-allowed' });
    expect((await runtime.get(id)).status).toBe('waiting');
  });

  it('after a skip, a deadline is shown and met on the host’s clock', async () => {
    const runtime = await start();
    const document = line([delay({ for: "duration('24h')" }), question({ timeoutMs: 1500 })]);
    const { id } = await (await runtime.load(document, { mode: 'sandbox' })).run();
    const run = await runtime.skipDelay(id);
    expect(run.interrupts[0].deadline).toBeLessThanOrEqual(Date.now() + 1500);
    await reaches(runtime, run, 'refused');
  });

  it('a call that its queue holds up past sendWithinMs ends error while it waits, and is never sent', async () => {
    const busy = await closedBank();
    const runtime = await start({ config: busy.config(1) });
    const first = await (await runtime.load(payroll())).run({ amounts: [1] }, NO_WAIT);
    await busy.reached(1);
    const late = await (await runtime.load(payroll({ sendWithinMs: 200 }))).run({ amounts: [2] });
    expect(late.effects).toMatchObject([{ outcome: 'error', message: expect.stringContaining('within 200 ms') }]);
    busy.open();
    await reaches(runtime, first, 'succeeded');
    expect(busy.paid).toEqual([1]);
  });

  it('a call that was sent in time may take longer than sendWithinMs', async () => {
    const { act, reached, open: answer } = gate();
    const runtime = await start({ tools: { act } });
    const run = await (await runtime.load(oneCall(toolOf('write', { sendWithinMs: HOUR, timeoutMs: DAY })))).run(
      {},
      NO_WAIT,
    );
    await reached;
    setClock(2 * HOUR);
    answer({});
    await reaches(runtime, run, 'succeeded');
  });

  it('a call whose intent took too long to store is not made', async () => {
    const act = vi.fn();
    const runtime = await start({ tools: { act } });
    const commit = runtime.store.commit.bind(runtime.store);
    vi.spyOn(runtime.store, 'commit').mockImplementationOnce((...given) => {
      setClock(HOUR);
      return commit(...given);
    });
    const run = await (await runtime.load(oneCall(toolOf('write', { sendWithinMs: 60_000 })))).run();
    expect([run.problem.code, act.mock.calls]).toEqual(['too_late', []]);
  });

  it('a call in flight neither times out when the clock jumps forwards, nor waits on when it jumps back', async () => {
    const slow = gate();
    const runtime = await start({ tools: { act: slow.act, hang: () => new Promise(() => setClock(-DAY)) } });
    const tools = { act: toolOf('read', { timeoutMs: HOUR }), hang: toolOf('read', { timeoutMs: 100 }) };
    const run = await (await runtime.load(line([callOf('act'), callOf('hang')], { tools }))).run({}, NO_WAIT);
    await slow.reached;
    setClock(2 * HOUR);
    slow.open({});
    const events = await collect(runtime.events(run.id));
    expect(await runtime.get(run.id)).toMatchObject({ problem: { node: 'hang', code: 'timeout' } });
    expect(events.map(({ at }) => at)).toEqual(events.map(({ at }) => at).sort((a, b) => a - b));
  });

  describe.skipIf(onPostgres)('where the host’s clock is set', () => {
    it('back, a question still expires and a backoff still ends', async () => {
      const act = vi.fn().mockImplementationOnce(() => {
        setTimeout(() => setClock(-DAY), 20);
        return error('Down', { transient: true });
      });
      const runtime = await start({ tools: { act } });
      const asked = await (await runtime.load(askThenAct({ timeoutMs: 1500 }))).run();
      const retried = await (
        await runtime.load(oneCall(toolOf('read', { retry: { attempts: 2, backoffMs: 300 } })))
      ).run();
      expect(retried.status).toBe('succeeded');
      await reaches(runtime, asked, 'refused');
    });

    it('back, a delay is not cut short', async () => {
      const runtime = await start({ tools: { act: vi.fn() } });
      const long = await (await runtime.load(line([delay({ for: "duration('1h')" })]))).run();
      const short = await (await runtime.load(askThenAct({ timeoutMs: 500 }))).run();
      setClock(-DAY);
      await reaches(runtime, short, 'refused');
      await expect.poll(async () => (await runtime.get(long.id)).aheadMs, SOON).toBeGreaterThan(DAY - HOUR);
      const { status, waitsFor } = await runtime.get(long.id);
      expect([status, waitsFor[0].until - Date.now() > HOUR / 2]).toEqual(['waiting', true]);
    });

    it('back and then right again, a delay keeps its end', async () => {
      const runtime = await start();
      const { id, waitsFor } = await (await runtime.load(line([delay({ for: "duration('1h')" })]))).run();
      const shiftOf = async () => (await runtime.get(id)).waitsFor?.[0].until - waitsFor[0].until;
      setClock(-DAY);
      await expect.poll(shiftOf, SOON).toBeLessThan(-HOUR);
      setClock(DAY);
      await expect.poll(shiftOf, SOON).not.toBeLessThan(-HOUR);
      expect([(await runtime.get(id)).status, Math.abs(await shiftOf()) < 1000]).toEqual(['waiting', true]);
    });

    it('forwards, as after a machine has slept, a delay that is over ends', async () => {
      const runtime = await start();
      const run = await (await runtime.load(line([delay({ for: "duration('24h')" })]))).run();
      setClock(DAY);
      await reaches(runtime, run, 'succeeded');
    });
  });
});

/** Sets the host's clock forwards or back. It goes on ticking, and no timer is touched. */
function setClock(byMs: number): void {
  const now = vi.isMockFunction(Date.now) ? Date.now.getMockImplementation() : Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + byMs);
}

afterEach(() => vi.restoreAllMocks());
