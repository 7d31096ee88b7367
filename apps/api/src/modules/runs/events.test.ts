import { runEventSchema } from '@interlock/shared';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { eventsOf, testServer } from '../../testing/server.ts';
import { KEEP_ALIVE_MS } from './event-stream.ts';

async function waitingRun() {
  const { api, server } = await testServer();
  return { api, server, run: await api.transfer(await api.save(), 'Send ₹75,000 to Priya', 'waiting') };
}

describe('the event stream', () => {
  it('replays, follows live and closes, the same whenever it is opened', async () => {
    const { api, run } = await waitingRun();
    const before = await api.stream(run.id);
    expect(before.headers.get('Content-Type')).toBe('text/event-stream');
    const [, ...during] = await Promise.all([api.answer(run), api.stream(run.id), api.stream(run.id)]);

    const events = await eventsOf(before);
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_event, index) => index + 1));
    expect(events.at(-1)).toMatchObject({ type: 'run.ended', status: 'succeeded' });
    expect(events.map((event) => runEventSchema.parse(event))).toEqual(events);
    for (const response of [...during, await api.stream(run.id)]) expect(await eventsOf(response)).toEqual(events);
  });

  it('goes on from Last-Event-ID, and tells a client that has everything to stop', async () => {
    const { api, run } = await waitingRun();
    const resumed = await api.stream(run.id, 5);
    await api.answer(run);
    const rest = await eventsOf(resumed);
    expect(rest[0].seq).toBe(6);

    const last = rest.at(-1);
    expect(await eventsOf(await api.stream(run.id, last.seq - 1))).toEqual([last]);
    expect((await api.stream(run.id, last.seq)).status).toBe(204);
    expect((await api.stream(run.id, 'latest')).status).toBe(400);
  });

  it('opens at once with nothing to send, keeps alive, and holds nothing once the client has gone', async () => {
    const { api, run } = await waitingRun();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const reader = (await api.stream(run.id, 1000)).body.getReader();
    vi.advanceTimersByTime(KEEP_ALIVE_MS);
    expect(new TextDecoder().decode((await reader.read()).value)).toBe(': keep-alive\n\n');
    await reader.cancel();
    await vi.waitFor(() => expect(vi.getTimerCount()).toBe(0), { timeout: 30_000 });
  });

  it('ends cleanly when the server closes', async () => {
    const { api, server, run } = await waitingRun();
    const events = eventsOf(await api.stream(run.id));
    await server.close();
    expect((await events).at(-1).type).toBe('interrupt.opened');
  });
});
