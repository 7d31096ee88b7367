import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { copyDatabase } from '@interlock/runtime/database';
import { assertRunsKept } from './sqlite.ts';

const SQLITE_HEADER = 'SQLite format 3\0';

/** Runs refer to rows in the other databases, such as revisions, so the runs are copied first. */
const FIRST = 'runs.db';

export interface Copied {
  name: string;
  bytes: number;
}

/** Copies every database in `dataDir`, which may be in use, to a new directory. A failure leaves no partial copy. */
export async function backUp(dataDir: string, destination: string): Promise<Copied[]> {
  assertRunsKept(dataDir);
  const names = await databasesIn(dataDir);
  if (names.length === 0) throw new Error('it holds no database');
  if (existsSync(destination) && (await readdir(destination)).length > 0)
    throw new Error('the destination is not empty');

  await mkdir(dirname(destination), { recursive: true });
  const partial = await mkdtemp(`${destination}.partial-`);
  try {
    for (const name of names) copyDatabase(join(dataDir, name), join(partial, name));
    await rename(partial, destination);
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
  return Promise.all(names.map(async (name) => ({ name, bytes: (await stat(join(destination, name))).size })));
}

async function databasesIn(directory: string): Promise<string[]> {
  const names: string[] = [];
  for (const name of await readdir(directory)) if (await isDatabase(join(directory, name))) names.push(name);
  return names.sort((one, other) => Number(other === FIRST) - Number(one === FIRST));
}

async function isDatabase(path: string): Promise<boolean> {
  // Write-ahead logs are skipped by name, because a server that stops may delete them at any moment.
  if (/-(wal|shm)$/.test(path) || !(await stat(path)).isFile()) return false;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SQLITE_HEADER.length)).finally(() => file.close());
  return buffer.toString('latin1') === SQLITE_HEADER;
}
