import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { commitOf, headerOf, said } from '../../testing/commits.ts';
import { line, question } from '../../testing/graphs.ts';
import { testRuntime } from '../../testing/runtimes.ts';
import { temporaryDirectory } from '../../testing/temporary.ts';
import { RUNS } from '../sql/schema.ts';
import { closeDatabase, openDatabase } from './database.ts';
import { openSqliteStore } from './open.ts';

const newPath = () => join(temporaryDirectory(), 'data', 'runs.db');
const schemaOf = (...scripts) => ({ name: 'test', migrations: scripts.map((sqlite) => ({ sqlite })) });
const rows = async (database, text) => (await sql.raw(text).execute(database)).rows;

const filesBeside = (path) => readdirSync(dirname(path)).map((name) => join(dirname(path), name));
const onDisk = (path) => filesBeside(path).some((file) => readFileSync(file).includes('code-493817'));

async function endRunWithSecret(store) {
  await store.commit('a', 0, commitOf('waiting', { header: headerOf('a') }, 'code-493817'));
  await store.commit('a', 1, commitOf('succeeded'));
}

async function open(path) {
  const store = await openSqliteStore(path);
  onTestFinished(() => store.close());
  return store;
}

describe('the SQLite store', () => {
  it('has its runs and its HMAC key when it is opened again', async () => {
    const path = newPath();
    const first = await open(path);
    const committed = first.commit('a', 0, commitOf('waiting', { header: headerOf('a'), events: [said(1)] }));
    const key = await first.hmacKey();
    await first.close();
    expect(await committed).toBe(true);
    await expect(first.commit('a', 1, commitOf('failed'))).rejects.toThrow('closed');

    const second = await open(path);
    expect(await second.load('a')).toMatchObject({ version: 1, secrets: { values: { secret: 'no secret' } } });
    expect(await second.hmacKey()).toBe(key);
  });

  it('refuses a second store on its file, by any link to it, and names the owner', async () => {
    const path = newPath();
    await open(path);
    const link = join(temporaryDirectory(), 'link.db');
    symlinkSync(path, link);
    await expect(openSqliteStore(link)).rejects.toThrow(`(process ${process.pid} on `);
    await expect(openSqliteStore(path)).rejects.toMatchObject({
      code: 'store-in-use',
      message: expect.stringContaining(path),
    });
  });

  it("does not fail other runs' commits with one that fails, and leaves nothing of that one", async () => {
    const store = await open(newPath());
    await store.commit('a', 0, commitOf('running', { header: headerOf('a'), events: [said(1)] }));
    const [repeatedSeq, other] = await Promise.allSettled([
      store.commit('a', 1, commitOf('waiting', { events: [said(1)] })),
      store.commit('b', 0, commitOf('running', { header: headerOf('b') })),
    ]);
    expect([repeatedSeq.status, other.value]).toEqual(['rejected', true]);
    expect(await store.load('a')).toMatchObject({ version: 1, snapshot: { status: 'running' } });
  });

  it("leaves an ended run's secrets in none of its files, which only their owner can read", async () => {
    const path = newPath();
    const store = await open(path);
    await store.commit('a', 0, commitOf('waiting', { header: headerOf('a') }, 'code-493817'));
    expect(onDisk(path)).toBe(true);
    await store.commit('a', 1, commitOf('succeeded'));
    await vi.waitFor(() => expect(onDisk(path)).toBe(false), { timeout: 20_000 });
    if (process.platform !== 'win32')
      expect(filesBeside(path).filter((file) => statSync(file).mode & 0o077)).toEqual([]);
  }, 30_000);

  it('empties its log for a run that held a secret at any step, and for no other', async () => {
    const path = newPath();
    const store = await open(path);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    // An executor commits one snapshot again and again.
    async function run(id, values) {
      const snapshot = {};
      for (const [version, status] of ['running', 'running', 'running', 'succeeded'].entries()) {
        const secrets = { hmacKey: 'key', values: version === 1 ? values : {} };
        Object.assign(snapshot, { status });
        await store.commit(id, version, commitOf(status, { header: headerOf(id), snapshot, secrets }));
      }
      await vi.advanceTimersByTimeAsync(1000);
      return statSync(`${path}-wal`).size;
    }
    expect(await run('a', {})).toBeGreaterThan(0);
    expect([await run('b', { otp: 'code-493817' }), onDisk(path)]).toEqual([0, false]);
  });

  it('keeps secrets out of the pages that SQLite rearranges', async () => {
    const path = newPath();
    const store = await open(path);
    const lengths = [0, 300, 3000, 3500, 4000, 9000];
    for (const [index, length] of lengths.entries()) {
      const id = String(index);
      await store.commit(id, 0, commitOf('waiting', { header: headerOf(id) }, `code-493817${'x'.repeat(length)}`));
    }
    await store.close();

    const file = readFileSync(path);
    const pageSize = file.readUInt16BE(16);
    const found = [...file.toString('latin1').matchAll(/code-493817/g)];
    // A page of rows begins with its kind, and an overflow page with the number of the next, whose high byte is 0.
    expect(found.map(({ index }) => file[index - (index % pageSize)])).toEqual(lengths.map(() => 0));
  });

  it('erases, when it is opened, the secrets that a killed owner had no time to erase', async () => {
    const [path, leftBehind] = [newPath(), newPath()];
    await endRunWithSecret(await open(path));
    cpSync(dirname(path), dirname(leftBehind), { recursive: true });
    expect(onDisk(leftBehind)).toBe(true);
    await open(leftBehind);
    expect(onDisk(leftBehind)).toBe(false);
  });

  it('erases secrets once a reader that held up the log has finished', async () => {
    const path = newPath();
    const store = await open(path);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    await endRunWithSecret(store);
    const reader = await openDatabase(path, RUNS);
    await reader.transaction().execute(async (reading) => {
      await rows(reading, 'select * from runs');
      await vi.advanceTimersByTimeAsync(3000);
      expect(onDisk(path)).toBe(true);
    });
    await vi.advanceTimersByTimeAsync(1000);
    expect(onDisk(path)).toBe(false);
    await reader.destroy();
  });

  it('keeps no crash count for a waiting run that is set aside and then retried', async () => {
    const store = await open(newPath());
    const runtime = testRuntime({ store });
    const { id, interrupts } = await (await runtime.load(line([question()]))).run();
    await store.crashes.setAside(id, { at: 1, reason: 'It is a test.' });

    expect((await runtime.retry(id)).setAside).toBeUndefined();
    expect(await store.crashes.all()).toEqual(new Map());
    expect((await runtime.answer(id, interrupts[0].id, { port: 'approved' })).status).toBe('succeeded');
  });

  it('names a file that is not a database, and leaves it alone', async () => {
    const path = join(temporaryDirectory(), 'notes.txt');
    writeFileSync(path, 'These are notes, and long enough to be taken for a header.');
    await expect(openSqliteStore(path)).rejects.toThrow(`Cannot open the database ${path}`);
    expect(readFileSync(path, 'utf8')).toMatch(/^These are notes/);
  });
});

describe('a database', () => {
  it('is in WAL mode, syncs every commit, and takes booleans', async () => {
    const database = await openDatabase(newPath(), schemaOf());
    expect(await rows(database, 'pragma journal_mode')).toEqual([{ journal_mode: 'wal' }]);
    expect(await rows(database, 'pragma synchronous')).toEqual([{ synchronous: 2 }]);
    expect((await sql`select ${true} as yes`.execute(database)).rows).toEqual([{ yes: 1 }]);
    await closeDatabase(database);
  });

  it('says so when it is full', async () => {
    const database = await openDatabase(newPath(), schemaOf('create table t (a)'));
    await rows(database, 'pragma max_page_count = 2');
    const writing = database.transaction().execute((inside) => rows(inside, 'insert into t values (zeroblob(99999))'));
    await expect(writing).rejects.toThrow('database or disk is full');
    await closeDatabase(database);
  });

  it('gets the migrations that it lacks, all of them or none', async () => {
    const path = newPath();
    const first = 'create table t (a); insert into t values (1)';
    await closeDatabase(await openDatabase(path, schemaOf(first)));
    await expect(openDatabase(path, schemaOf(first, 'alter table t add b; select broken'))).rejects.toThrow('broken');

    const database = await openDatabase(path, schemaOf(first, 'alter table t add b default 2'));
    expect(await rows(database, 'select * from t')).toEqual([{ a: 1, b: 2 }]);
    await closeDatabase(database);
  });

  it('is refused if it is older than the first migration', async () => {
    const path = newPath();
    await closeDatabase(await openDatabase(path, schemaOf('create table runs (a)')));
    await expect(openSqliteStore(path)).rejects.toThrow(`${path}: it is older than the first release`);
  });

  it('is refused if a newer version wrote it, and is not left locked', async () => {
    const path = newPath();
    await closeDatabase(
      await openDatabase(path, { ...RUNS, migrations: [...RUNS.migrations, { sqlite: 'create table later (a)' }] }),
    );
    for (let attempt = 0; attempt < 2; attempt++) {
      await expect(openSqliteStore(path)).rejects.toMatchObject({
        code: 'store-too-new',
        message: expect.stringContaining('newer version of Interlock'),
      });
    }
  });
});
