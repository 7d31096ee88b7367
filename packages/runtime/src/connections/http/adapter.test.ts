import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { callOnce, endsOf, withCore } from '../../testing/configured.ts';
import { callOf, line, toolOf } from '../../testing/graphs.ts';
import { backend, type Handler, json } from '../../testing/http.ts';
import { outcomeOfStatus } from './failure.ts';

const WRITE = { effect: 'write', operation: 'pay' } as const;

async function core(handler: Handler, rest: object = {}) {
  const server = await backend(handler);
  return { ...server, runtime: withCore({ type: 'http', baseUrl: `${server.url}/v1/`, allow: ['pay'], ...rest }) };
}

describe('requests', () => {
  test('an operation that is not listed is a POST, and only a write sends its key', async () => {
    const { runtime, received } = await core(json({ done: true }));
    expect(await callOnce(runtime, WRITE, { amount: 5 })).toMatchObject({ port: 'ok', result: { done: true } });
    await callOnce(runtime, { operation: '../a?b' });
    expect(received).toMatchObject([
      { method: 'POST', url: '/v1/pay', body: '{"amount":5}', headers: { 'content-type': 'application/json' } },
      { method: 'POST', url: '/v1/..%2Fa%3Fb', body: '{}' },
    ]);
    expect(received.map(({ headers }) => headers['idempotency-key'])).toEqual([
      expect.stringMatching(/^\S{16,}$/),
      undefined,
    ]);
  });

  test('arguments stay text in the path and the query', async () => {
    const operations = { act: { method: 'GET', path: '/accounts/{id}/balance?in={unit}' } };
    const { runtime, received } = await core(json({}), { operations, query: { tenant: 'a b' } });
    await callOnce(runtime, {}, { id: '../x?y#%2e\\₹', unit: 'a&b', q: 'c=d&e+', tag: [1, 2], none: null });
    expect(received[0]).toMatchObject({
      url: '/v1/accounts/..%2Fx%3Fy%23%252e%5C%E2%82%B9/balance?in=a%26b&tenant=a%20b&q=c%3Dd%26e%2B&tag=1&tag=2',
      body: '',
    });
  });

  test.each([{ id: '.' }, { id: '..' }, { id: '' }, {}, { id: 'a', tenant: 'other' }])(
    '%j is not sent',
    async (args) => {
      const operations = { pay: { method: 'DELETE', path: '/accounts/{id}/holds' } };
      const { runtime, received } = await core(json({}), { operations, query: { tenant: 'ours' } });
      const ended = await callOnce(runtime, WRITE, args as Record<string, string>);
      expect(ended).toMatchObject({ port: 'error', message: expect.stringContaining('Nothing was sent') });
      expect(received).toEqual([]);
    },
  );

  test('an operation can say what goes in the query and what is the body', async () => {
    const operations = { pay: { method: 'PUT', path: '/{id}', query: ['dry'] }, act: { body: 'items' } };
    const { runtime, received } = await core(json({}), { operations });
    await callOnce(runtime, WRITE, { id: 7, dry: true, amount: 5 });
    await callOnce(runtime, {}, { items: [1], page: 2 });
    expect(received).toMatchObject([
      { method: 'PUT', url: '/v1/7?dry=true', body: '{"amount":5}' },
      { url: '/v1/act?page=2', body: '[1]' },
    ]);
  });
});

describe('answers', () => {
  test.each([204, 404])('%i can be empty for a read, and never for a write', async (status) => {
    const { runtime } = await core(json({}, status), { operations: { act: { empty: [404] }, pay: { empty: [404] } } });
    expect((await callOnce(runtime)).port).toBe('empty');
    expect((await callOnce(runtime, WRITE)).port).toBe(status === 204 ? 'ok' : 'error');
  });

  test('a 409 is unknown where other runs send the same key', async () => {
    const { runtime } = await core(json({}, 409));
    expect(await callOnce(runtime, { ...WRITE, keyFrom: ['order'] }, { order: 1 })).toMatchObject({ port: 'unknown' });
  });

  test('a 429 is tried again with the same key, when Retry-After says and not after the backoff', async () => {
    const replies = [json({}, 429, { 'Retry-After': '0' }), json({})];
    const { runtime, received } = await core((...sent) => replies.shift()?.(...sent));
    const ended = await callOnce(runtime, { ...WRITE, retry: { attempts: 2, backoffMs: 3_600_000 } });
    expect(ended?.attempts).toMatchObject([{ port: 'error', transient: true }, { port: 'ok' }]);
    expect(received[1]?.headers['idempotency-key']).toBe(received[0]?.headers['idempotency-key']);
  });

  test.each([
    ['2', 2000],
    ['Wed, 21 Oct 2015 07:28:00 GMT', 0],
    ['soon', undefined],
  ])('Retry-After: %s', (header, retryAfterMs) => {
    const attempt = { ...WRITE, args: {}, key: 'k', timeoutMs: 1 };
    expect(outcomeOfStatus(429, '', attempt, new Headers({ 'Retry-After': header }))).toMatchObject({ retryAfterMs });
  });

  test('a refused connection did nothing, and a dropped one may have', async () => {
    const gone = await core(json({}));
    await gone.close();
    expect(await callOnce(gone.runtime, WRITE)).toMatchObject({ port: 'error', attempts: [{ transient: true }] });
    expect(await gone.runtime.backends.probeConnection('core')).toEqual({
      ok: false,
      message: 'The backend cannot be reached (ECONNREFUSED).',
    });
    const drops: Handler[] = [
      (response) => response.destroy(),
      (response) => response.write('{', () => response.destroy()),
    ];
    for (const drop of drops)
      expect(await callOnce((await core(drop)).runtime, WRITE)).toMatchObject({ port: 'unknown' });
  });

  test('text is a result, and broken JSON is not', async () => {
    const text = await core((response) => response.end('Done'));
    expect(await callOnce(text.runtime, WRITE)).toMatchObject({ port: 'ok', result: { text: 'Done' } });
    const broken = await core((response) => response.setHeader('Content-Type', 'application/json').end('{"a'));
    expect(await callOnce(broken.runtime, WRITE)).toMatchObject({ port: 'unknown' });
  });

  test('the size limit stops an endless answer, and counts a compressed one unpacked', async () => {
    const endless = await core((response) => response.write('x'.repeat(2000)), { maxResponseBytes: 1000 });
    expect(await callOnce(endless.runtime)).toMatchObject({
      port: 'error',
      message: expect.stringContaining('1000 bytes'),
    });
    const packed = await core((response) =>
      response.setHeader('Content-Encoding', 'gzip').end(gzipSync('x'.repeat(2 ** 21))),
    );
    expect(await callOnce(packed.runtime, WRITE)).toMatchObject({ port: 'unknown' });
  });

  test('verify.always catches a 200 that did nothing', async () => {
    const booked = new Set<unknown>();
    const { runtime } = await core(
      (response, request) => {
        if (request.method === 'POST' && JSON.parse(request.body).really)
          booked.add(request.headers['idempotency-key']);
        const found = request.method === 'POST' || booked.has(request.url.split('/').at(-1));
        json({ booked: true }, found ? 200 : 404)(response, request);
      },
      { operations: { find: { method: 'GET', path: '/payments/{key}', empty: [404] } } },
    );
    const pay = toolOf('write', { verify: { tool: 'find', args: { key: 'key' }, always: true } });
    const payOnce = async (really: boolean) => {
      const document = line([callOf('pay', { args: { really: String(really) } })], {
        tools: { pay, find: toolOf('read') },
      });
      const run = await (await runtime.load(document)).run();
      return [run.status, (await endsOf(runtime, run))[0]?.message];
    };
    expect(await payOnce(true)).toEqual(['succeeded', undefined]);
    expect(await payOnce(false)).toEqual(['unknown', '“Pay” reported success, and a look-up did not find it.']);
  });
});

describe('redirects', () => {
  const redirect = (status: number, location: string, then = json({ moved: true })): Handler => {
    return (response, request) =>
      (request.url === '/new' ? then : json({}, status, { Location: location }))(response, request);
  };

  test.each([302, 307])('a %i to another host is not followed', async (status) => {
    const other = await backend(json({}));
    const { runtime } = await core(redirect(status, other.url));
    expect(await callOnce(runtime)).toMatchObject({ port: 'error', message: expect.stringContaining('another host') });
    expect(other.received).toEqual([]);
  });

  test('on the same host a 307 keeps the request, and a 302 never turns a write into a GET', async () => {
    const kept = await core(redirect(307, '/new'));
    expect(await callOnce(kept.runtime, WRITE, { a: 1 })).toMatchObject({ result: { moved: true } });
    expect(kept.received[1]).toMatchObject({ method: 'POST', body: '{"a":1}' });
    const moved = await core(redirect(302, '/new'));
    expect(await callOnce(moved.runtime, WRITE)).toMatchObject({ port: 'unknown' });
    expect(moved.received).toHaveLength(1);
  });

  test.each([
    [307, '/v1/pay', 'POST'],
    [308, '/v1/pay?again', 'POST'],
    [303, '/v1/pay', 'GET'],
    [302, '/new', 'GET'],
  ])('a %i to %s does not make a write by %s happen again', async (status, location, method) => {
    const { runtime, received } = await core(redirect(status, location), { operations: { pay: { method } } });
    expect(await callOnce(runtime, WRITE)).toMatchObject({ port: 'unknown' });
    expect(received).toHaveLength(1);
  });

  test.each([303, 307, 308])(
    'a write that is answered by %i may have happened, whatever comes next',
    async (status) => {
      const answering = async (body, output) =>
        callOnce((await core(redirect(status, '/new', json(body)))).runtime, { ...WRITE, output });
      const receipt = { type: 'object', required: ['reference'] };
      expect(await answering({ reference: 'R-1' }, receipt)).toMatchObject({ port: 'ok' });
      expect(await answering({ signIn: '/login' }, receipt)).toMatchObject({ port: 'unknown' });
      expect(await answering({ signIn: '/login' }, {})).toMatchObject({ port: status === 303 ? 'unknown' : 'ok' });
      const lost = await core(redirect(status, '/new', json({}, 403)));
      expect(await callOnce(lost.runtime, WRITE)).toMatchObject({ port: 'unknown' });
    },
  );

  test('a loop ends', async () => {
    const { runtime, received } = await core(redirect(307, '/again'));
    expect(await callOnce(runtime)).toMatchObject({ port: 'error' });
    expect(received).toHaveLength(6);
  });
});

test.each([
  [404, undefined, true],
  [404, '/health', false],
  [401, undefined, false],
  [200, '/health', true],
])('a probe that gets %i from %s', async (status, health, ok) => {
  const { runtime, received } = await core(json({}, status), { health });
  expect(await runtime.backends.probeConnection('core')).toMatchObject({ ok });
  expect(received).toMatchObject([{ method: 'GET', url: `/v1${health ?? ''}` }]);
});
