import type { ServerResponse } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { callOnce, endsOf, withCore } from '../testing/configured.ts';
import { forEachItem, oneCall, toolOf } from '../testing/graphs.ts';
import { backend, json } from '../testing/http.ts';
import { collect } from '../testing/runtimes.ts';

const PATIENT = { timeout: 40_000 };

describe('allow', () => {
  test.each([
    ['write', 'refund', 'refused'],
    ['write', 'pay', 'ok'],
    ['read', 'pay', 'refused'],
    ['read', 'SEND', 'refused'],
    ['read', 'transfers', 'refused'],
    ['write', 'transfers', 'refused'],
    ['read', 'balance', 'ok'],
  ] as const)('a %s tool that names %s is %s', async (effect, operation, port) => {
    const { url, received } = await backend(json({}));
    const operations = { pay: { path: '/transfers/' } };
    const runtime = withCore({ type: 'http', baseUrl: url, allow: ['pay', 'send'], operations });
    expect(await callOnce(runtime, { effect, operation })).toMatchObject({ port });
    expect(received).toHaveLength(port === 'ok' ? 1 : 0);
  });
});

describe('maxConcurrent', () => {
  /** One place, taken by a read that the backend answers only when told to. */
  async function occupied() {
    const held: ServerResponse[] = [];
    const { url, received } = await backend((response, request) =>
      request.url === '/hold' ? held.push(response) : json({})(response, request),
    );
    const runtime = withCore({ type: 'http', baseUrl: url, allow: ['act'], maxConcurrent: 1 });
    const first = callOnce(runtime, { operation: 'hold' });
    await vi.waitFor(() => expect(held).toHaveLength(1), PATIENT);
    const release = async () => {
      held[0]?.end('{}');
      await first;
      return received.map((request) => request.url);
    };
    return { runtime, release };
  }

  test('holds across the items of a run, and every call gets its turn', async () => {
    const open: ServerResponse[] = [];
    let most = 0;
    const { url } = await backend((response) => {
      most = Math.max(most, open.push(response));
      if (open.length === 3) setTimeout(() => open.splice(0).map((each) => each.end()), 20);
    });
    const graph = await withCore({ type: 'http', baseUrl: url, maxConcurrent: 3 }).load(forEachItem());
    expect(await graph.run({ items: Array(15).fill(1) })).toMatchObject({ status: 'succeeded', state: { total: 15 } });
    expect(most).toBe(3);
  });

  test('a write waits for a place for longer than its timeoutMs, and is then sent', async () => {
    const { runtime, release } = await occupied();
    const graph = await runtime.load(oneCall(toolOf('write', { timeoutMs: 60_000 })));
    const { id } = await graph.run({}, { wait: false });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 90_000 });
    onTestFinished(() => vi.useRealTimers());
    await release();
    await expect.poll(async () => (await runtime.get(id)).status, PATIENT).toBe('succeeded');
  });

  test('a write that is still queued when its fan-out times out is never sent', async () => {
    const { runtime, release } = await occupied();
    const document = { ...forEachItem({ timeoutMs: 50 }), tools: { act: toolOf('write') } };
    const run = await (await runtime.load(document)).run({ items: [1, 2] });
    expect(run.effects.map(({ outcome }) => outcome)).toEqual(['error', 'error']);
    expect(await release()).toEqual(['/hold']);
  });

  test('a cancel takes a write out of the queue', async () => {
    const { runtime, release } = await occupied();
    const graph = await runtime.load(oneCall(toolOf('write', { timeoutMs: 600_000 })));
    const run = await runtime.cancel((await graph.run({}, { wait: false })).id);
    expect(run.status).toBe('cancelled');
    expect(await endsOf(runtime, run)).toMatchObject([
      { port: 'error', message: expect.stringContaining('the run ended') },
    ]);
    expect(await release()).toEqual(['/hold']);
  });
});

test.each([200, 401, 500])('credentials that a %i echoes reach no event or result', async (status) => {
  const token = 'tok/en+0123456789';
  const { url, received } = await backend((response, request) =>
    // The padding puts the cut of a long message in the middle of one echo or another.
    json({ echo: `${request.headers.authorization} ${request.url} `.repeat(40) }, status)(response, request),
  );
  const runtime = withCore({
    type: 'http',
    baseUrl: url,
    headers: { Authorization: `Bearer ${token}` },
    query: { api_key: token },
  });
  const run = await (await runtime.load(oneCall(toolOf('read')))).run();
  const shown = JSON.stringify([run, await collect(runtime.events(run.id)), runtime.backends.list()]);
  expect(received[0]?.headers.authorization).toBe(`Bearer ${token}`);
  expect(shown).toContain('Bearer *** /act?api_key=***');
  expect(shown).not.toMatch(/tok(\/|%2F)|0123456789/);
});
