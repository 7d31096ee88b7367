import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { eventsOf, testServer } from './testing/server.ts';

describe('serve', () => {
  it('listens on loopback', async () => {
    expect((await testServer()).server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  });

  it('lets a waiting run go on after a restart, and its stream with it', async () => {
    const dataDir = temporaryDirectory();
    const before = await testServer({ dataDir });
    const run = await before.api.transfer(await before.api.save(), 'Send ₹75,000 to Priya', 'waiting');
    const firstPart = eventsOf(await before.api.stream(run.id));
    await before.server.close();

    const { api } = await testServer({ dataDir });
    expect((await api.send(`GET /runs/${run.id}`)).body).toEqual(run);
    const secondPart = await api.stream(run.id, (await firstPart).at(-1).seq);
    expect((await api.answer(run)).status).toBe(200);
    expect([...(await firstPart), ...(await eventsOf(secondPart))]).toEqual(await eventsOf(await api.stream(run.id)));
    expect((await api.send('GET /sandbox')).body.balance).toBe(75_000);
  });

  it('gives the data directory back when its port is taken', async () => {
    const { server } = await testServer();
    const dataDir = temporaryDirectory();
    const port = Number(new URL(server.url).port);
    await expect(testServer({ dataDir, port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
    expect((await (await testServer({ dataDir })).api.send('GET /health')).status).toBe(200);
  });
});
