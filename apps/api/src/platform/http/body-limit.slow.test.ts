import { LIMITS } from '@interlock/shared';
import { fixture } from '@interlock/test-support/files';
import { expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';

it('the server refuses more than 10 MB, whether or not its length is announced', async () => {
  const { api } = await testServer();
  const text = JSON.stringify({ document: fixture('chain') });
  const ofSize = (bytes) => text + ' '.repeat(bytes - Buffer.byteLength(text));
  expect((await api.send('POST /check', ofSize(LIMITS.bytes))).body.ok).toBe(true);
  const tooLarge = ofSize(LIMITS.bytes + 1);
  expect((await api.send('POST /check', tooLarge)).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining('10 MB'),
  });
  const body = new Blob([tooLarge]).stream();
  expect((await fetch(`${api.url}/api/check`, { method: 'POST', body, duplex: 'half' })).status).toBe(413);
  expect((await api.send('GET /health')).body).toEqual({ status: 'ok' });
});
