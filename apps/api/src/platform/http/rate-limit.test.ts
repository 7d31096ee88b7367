import { parseConfig } from '@interlock/runtime';
import { temporaryDirectory } from '@interlock/test-support/files';
import { Hono } from 'hono';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { sqliteStorage } from '../db/sqlite.ts';
import { problemOf } from './problem.ts';
import { limitRate } from './rate-limit.ts';

/** Gives a function that makes requests as a caller, on a clock that stands still. */
function limited(settings) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const app = new Hono();
  app.use(
    (context, next) => {
      const id = context.req.path.slice(1);
      context.set('caller', { id, name: id, kind: id === 'local' ? 'local' : 'service', roles: [] });
      return next();
    },
    limitRate(settings, sqliteStorage(temporaryDirectory()).rateLimiter),
  );
  app.onError((error) => problemOf(error).toResponse());
  app.get('*', (context) => context.text('ok'));
  return async (caller, count) => {
    const responses = await Promise.all(Array.from({ length: count }, () => app.request(`/${caller}`)));
    return responses.filter(({ ok }) => ok).length;
  };
}

describe('the rate limit', () => {
  it('gives each caller a burst, and then its rate, however often it was refused', async () => {
    const taken = limited({ perMinute: 7, burst: 5 });
    expect([await taken('shop', 50), await taken('desk', 50)]).toEqual([5, 5]);
    vi.advanceTimersByTime(26_000);
    expect(await taken('shop', 50)).toBe(3);
    vi.advanceTimersByTime(3_600_000);
    expect(await taken('shop', 50)).toBe(5);
  });

  it('is 6,000 a minute for a key unless it is set, and then none without accounts', async () => {
    const taken = limited(undefined);
    expect([await taken('shop', 6010), await taken('local', 6010)]).toEqual([6000, 6010]);
  });

  it("is a 429 problem with Retry-After, which a health check and one person's editor never get", async () => {
    const { api } = await testServer({ config: parseConfig({ rateLimit: { perMinute: 1, burst: 2 } }) });
    await Promise.all([api.send('GET /runs'), api.send('GET /graphs')]);
    const { body, headers } = await api.send('POST /mcp');
    const seconds = Number(headers.get('Retry-After'));
    expect(seconds > 0 && seconds <= 60).toBe(true);
    expect(body).toMatchObject({ status: 429, detail: expect.stringContaining(`in ${seconds} s`) });
    expect((await api.send('GET /health')).status).toBe(200);
    expect((await api.send('GET /runs', undefined, { 'Sec-Fetch-Site': 'same-origin' })).status).toBe(200);
  });
});
