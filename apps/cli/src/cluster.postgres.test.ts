import { readdirSync } from 'node:fs';
import { emailOf, PASSWORD, signIn } from '@interlock/api/testing/accounts';
import { Client, eventsOf } from '@interlock/api/testing/server';
import { emptyDatabase } from '@interlock/api/testing/storage';
import { startPostgres } from '@interlock/runtime/testing/postgres-server';
import { eventually } from '@interlock/test-support/callers';
import { copyOfStored, fixture } from '@interlock/test-support/files';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newDirectory, start } from './testing/command.ts';

const LARGE = 'Send ₹75,000 to Priya';

function on(url) {
  const data = newDirectory();
  const command = (...args) => start(args, [], { DATABASE_URL: url });
  return {
    data,
    command,
    async server(...flags) {
      const process = command('serve', '--port', '0', '--data', data, ...flags);
      const [, address] = await process.shows(/listening on (\S+)\n/);
      return Object.assign(new Client(address), { process });
    },
  };
}

describe('with DATABASE_URL', () => {
  it('one server starts a run, a second streams it, a third takes its answer, and a worker makes its calls', async () => {
    const url = await emptyDatabase();
    const { data, command, server } = on(url);
    const [first, second, third] = [
      await server('--no-worker'),
      await server('--no-worker'),
      await server('--no-worker'),
    ];
    const { id } = await first.transfer(await first.save(), LARGE, 'running');
    const streamed = eventsOf(await second.stream(id));
    const worker = command('worker', '--calls', '2');
    await worker.shows(/is taking work/);
    expect((await third.answer(await third.until(id, 'waiting'))).status).toBe(200);

    const events = await streamed;
    expect(events.at(-1)).toMatchObject({ type: 'run.ended', status: 'succeeded' });
    expect(events).toEqual(await eventsOf(await first.stream(id)));
    expect((await second.send('GET /sandbox')).body.transfers).toMatchObject([{ amount: 75_000 }]);

    const other = await first.transfer(await first.save(), LARGE, 'waiting');
    const listed = await command('runs', '--json', '--data', data).ended;
    expect(JSON.parse(listed.stdout).items).toMatchObject([{ id: other.id }]);
    const { stdout: shown } = await command('runs', '--data', data).ended;
    expect(shown).toContain(`${other.id} · ${fixture('transfer').name} · Sandbox`);
    expect(shown).toContain(`To answer: interlock answer ${other.id} ${other.interrupts[0].id} PORT\n`);
    const answered = await command('answer', other.id, other.interrupts[0].id, 'approved', '--data', data).ended;
    expect(answered).toMatchObject({ status: 0, stdout: expect.stringContaining('₹75000 sent to Priya') });
    expect((await first.send(`GET /audit?runId=${other.id}`)).body.items).toMatchObject([
      { who: { name: 'Command line' } },
    ]);

    for (const { child, ended } of [worker, first.process]) {
      child.kill('SIGTERM');
      const { status, stdout, stderr } = await ended;
      expect([status, stderr, stdout.includes(new URL(url).password)]).toEqual([0, '', false]);
    }
    expect(readdirSync(data)).toEqual([]);
  }, 300_000);

  it('a database that is down is a 503 and one line in the log, and the server goes on when it is back', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const { command, server } = on(postgres.url);
    expect(await command('runs', '--json').ended).toMatchObject({ stdout: '{"items":[],"more":false}\n', stderr: '' });
    const made = command('admin', emailOf('admin'));
    made.child.stdin.end(PASSWORD);
    expect((await made.ended).status).toBe(0);
    const { url, process } = await server('--auth');
    const api = await signIn(url, 'admin');
    const run = await api.transfer(await api.save(), 'Send ₹500 to Priya', 'succeeded');

    await postgres.crash();
    for (const route of ['GET /graphs', `GET /runs/${run.id}`]) expect((await api.send(route)).status).toBe(503);
    const refused = await command('worker').ended;
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot open the database 127.0.0.1') });
    expect(refused.stderr).not.toContain(new URL(postgres.url).password);
    await postgres.start();
    await eventually(async () => expect((await api.send('GET /graphs')).status).toBe(200));
    await api.transfer(run.graphId, 'Send ₹600 to Priya', 'succeeded');
    await process.shows(/available again/);
    process.child.kill('SIGTERM');
    const lines = (await process.ended).stderr.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
      expect.stringMatching(/^The database is not available: /),
      'The database is available again',
    ]);
  }, 300_000);

  it('move-to-postgres says what it moved, and backup points to pg_dump', async () => {
    const { command } = on(await emptyDatabase());
    const data = copyOfStored();
    const moved = await command('move-to-postgres', '--data', data).ended;
    expect(moved).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('14 runs, 12 graphs'),
    });
    expect(await start(['runs', '--data', data]).ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('has moved'),
    });
    expect(await command('backup', newDirectory()).ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('pg_dump'),
    });
  });
});

describe('without it', () => {
  it.each([['worker'], ['move-to-postgres'], ['serve', '--no-worker']])('%s says what it needs', async (...args) => {
    expect(await start(args).ended).toMatchObject({ status: 2, stderr: expect.stringContaining('Set DATABASE_URL') });
  });

  it('a server loads neither pg nor DBOS', async () => {
    const report = `import { createRequire } from 'node:module';
      process.on('exit', () => console.log(Object.keys(createRequire('/').cache).join('\\n')));`;
    const { child, shows, ended } = start(
      ['serve', '--port', '0', '--auth', '--data', newDirectory()],
      [`--import=data:text/javascript,${encodeURIComponent(report)}`],
    );
    await shows(/listening/);
    child.kill('SIGTERM');
    const { stdout } = await ended;
    expect(stdout).toMatch(/node_modules\/libsql\//);
    expect(stdout).not.toMatch(/node_modules\/(pg|@dbos-inc)\//);
  });
});
