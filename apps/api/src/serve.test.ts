import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Client, eventsOf, fixture, temporaryDirectory, testServer } from './testing/server.ts';

const COMMAND = fileURLToPath(new URL('cli/main.ts', import.meta.url));

async function serverProcess(dataDir) {
  const child = spawn(process.execPath, ['--import', 'tsx', COMMAND, 'serve', '--port', '0', '--data', dataDir]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const [output] = await once(child.stdout, 'data');
  return { child, api: new Client(/http:\S+/.exec(String(output))[0]) };
}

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

  it('finishes a run that was killed between the debit and its record, with one debit', async () => {
    const dataDir = temporaryDirectory();
    const { child, api: doomed } = await serverProcess(dataDir);
    const document = fixture('transfer');
    Object.assign(document.tools.execute_transfer, { timeoutMs: 600_000 });
    await doomed.send('PUT /sandbox/faults', { execute_transfer: 'timeout' });
    const { id } = await doomed.transfer(await doomed.save(document), 'Send ₹500 to Priya', 'running');
    await expect.poll(async () => (await doomed.send('GET /sandbox')).body.balance, { timeout: 30_000 }).toBe(149_500);
    await expect(testServer({ dataDir })).rejects.toThrow('is in use by another Interlock server');
    await doomed.send('PUT /sandbox/faults', {});
    child.kill('SIGKILL');
    await once(child, 'exit');

    const { api } = await testServer({ dataDir });
    const run = await api.until(id, 'succeeded');
    const { transfers } = (await api.send('GET /sandbox')).body;
    expect(transfers).toMatchObject([{ amount: 500, reference: run.output.reference }]);
    const ended = (await eventsOf(await api.stream(id))).find((event) => event.attempts && event.node === 'execute');
    expect(ended.attempts.map(({ port }) => port)).toEqual(['unknown', 'ok']);
  });

  it('gives the data directory back when its port is taken', async () => {
    const { server } = await testServer();
    const dataDir = temporaryDirectory();
    const port = Number(new URL(server.url).port);
    await expect(testServer({ dataDir, port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
    expect((await (await testServer({ dataDir })).api.send('GET /health')).status).toBe(200);
  });
});
