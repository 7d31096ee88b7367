import { execFile } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { backUp } from '@interlock/api/platform/db/backup';
import { testServer } from '@interlock/api/testing/server';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import { temporaryDirectory } from '@interlock/test-support/files';
import { COMMAND_FROM_SOURCE } from '@interlock/test-support/processes';
import { describe, expect, it } from 'vitest';

describe('a backup', () => {
  it('of a busy server holds every database, and a server on it finishes the runs', async () => {
    const [dataDir, copy] = [temporaryDirectory(), join(temporaryDirectory(), "today's", 'copy')];
    await closeDatabase(
      await openDatabase(join(dataDir, 'service.sqlite'), { migrations: [{ sqlite: 'create table t (a)' }] }),
    );
    const { api: live } = await testServer({ dataDir });
    const graphId = await live.save();
    const waiting = await live.transfer(graphId, 'Send ₹75,000 to Priya', 'waiting');

    const args = [...COMMAND_FROM_SOURCE, 'backup', copy, '--data', dataDir, '--json'];
    const command = promisify(execFile)(process.execPath, args);
    while (command.child.exitCode === null) await live.transfer(graphId, 'Send ₹1 to Priya', 'succeeded');
    const names = JSON.parse((await command).stdout).databases.map(({ name }) => name);
    expect(names[0]).toBe('runs.db');
    expect(names.sort()).toEqual(readdirSync(dataDir).filter((name) => /\.(db|sqlite)$/.test(name)));
    expect(readdirSync(copy)).toEqual(names);
    expect([copy, ...names.map((name) => join(copy, name))].filter((path) => statSync(path).mode & 0o077)).toEqual([]);

    const { api } = await testServer({ dataDir: copy });
    expect((await api.answer(waiting)).status).toBe(200);
    await api.until(waiting.id, 'succeeded');
    const keys = (await api.send('GET /sandbox')).body.transfers.map(({ key }) => key);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it('overwrites nothing, and leaves nothing when it fails', async () => {
    const [dataDir, beside] = [temporaryDirectory(), temporaryDirectory()];
    await expect(backUp(dataDir, join(beside, 'copy'))).rejects.toThrow('holds no database');
    await closeDatabase(
      await openDatabase(join(dataDir, 'runs.db'), { migrations: [{ sqlite: 'create table t (a)' }] }),
    );
    await expect(backUp(dataDir, dataDir)).rejects.toThrow('not empty');
    writeFileSync(join(dataDir, 'torn.db'), `SQLite format 3\0${'x'.repeat(5000)}`);
    await expect(backUp(dataDir, join(beside, 'copy'))).rejects.toThrow('torn.db');
    expect(readdirSync(beside)).toEqual([]);
  });
});
