import { describe, expect, test } from 'vitest';
import { callOnce, withCore } from '../../testing/configured.ts';
import { backend, json } from '../../testing/http.ts';
import { FINAL_STATUSES, portOfWrite } from '../../testing/statuses.ts';

const WRITE = { effect: 'write', operation: 'pay' };

async function core(handler, rest = {}) {
  const server = await backend(handler);
  return { ...server, runtime: withCore({ type: 'http', baseUrl: server.url, allow: ['pay'], ...rest }) };
}

describe('every status', () => {
  test.each(['POST', 'DELETE'])(
    'a write by %s is sent once, and is in doubt unless its status shows that nothing happened',
    async (method) => {
      const { runtime, received } = await core(
        (response, request) => json({}, Number(request.url.slice(1)))(response, request),
        { operations: { pay: { method, path: '/{status}' } } },
      );
      const ports = {};
      for (const status of FINAL_STATUSES) ports[status] = (await callOnce(runtime, WRITE, { status })).port;
      expect(ports).toEqual(
        Object.fromEntries(FINAL_STATUSES.map((one) => [one, one < 300 && one !== 207 ? 'ok' : portOfWrite(one)])),
      );
      expect(received.map(({ url }) => url)).toEqual(FINAL_STATUSES.map((status) => `/${status}`));
      expect(received.filter(({ headers }) => headers['transfer-encoding'])).toEqual([]);
    },
    120_000,
  );

  test('a read ends as error or refused after any failure, and is retried only where that may help', async () => {
    const { runtime, received } = await core((response, request) =>
      json({}, JSON.parse(request.body).status)(response, request),
    );
    for (const status of FINAL_STATUSES.filter((one) => one >= 300)) {
      received.length = 0;
      const { port } = await callOnce(runtime, { retry: { attempts: 2 } }, { status });
      // `fetch` reports a 407 as a failure of the network.
      const isRetried = status >= 500 || [407, 408, 425, 429].includes(status);
      expect([status, port, received.length]).toEqual([
        status,
        portOfWrite(status) === 'refused' ? 'refused' : 'error',
        isRetried ? 2 : 1,
      ]);
    }
  }, 120_000);

  test('a 1xx with nothing after it leaves a write in doubt', async () => {
    const { runtime, received } = await core((response, { body }) =>
      response.socket.end(`HTTP/1.1 ${JSON.parse(body).status} Wait\r\n\r\n`),
    );
    for (let status = 100; status < 200; status++) {
      expect([status, (await callOnce(runtime, WRITE, { status })).port]).toEqual([status, 'unknown']);
    }
    expect(received).toHaveLength(100);
  }, 120_000);
});
