import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import Database from 'libsql';
import { RuntimeError } from '../../errors.ts';
import { createPrivateFile } from './database.ts';

/**
 * Locks a database for one store, and returns the function that unlocks it. The lock is an open transaction on a
 * separate file, so the operating system releases it however the process dies, and the database stays readable.
 */
export function lock(path: string): () => void {
  createPrivateFile(path);
  // Every link to one database must lead to one lock.
  const realPath = realpathSync(path);
  const [lockPath, ownerPath] = [`${realPath}.lock`, `${realPath}.owner`];
  createPrivateFile(lockPath);
  const connection = new Database(lockPath);
  try {
    connection.exec('pragma journal_mode = off; begin exclusive');
  } catch (cause) {
    connection.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new RuntimeError(
      'store-in-use',
      `${path} is in use by another Interlock server or runtime${ownerIn(ownerPath)}. Stop that one, or use another data directory.`,
    );
  }
  try {
    writeFileSync(ownerPath, `process ${process.pid} on ${hostname()}`, { mode: 0o600 });
  } catch {
    // The owner's name is only for the message above, and a store must be able to open on a full disk.
  }
  return () => void connection.close();
}

function ownerIn(ownerPath: string): string {
  const owner = existsSync(ownerPath) && readFileSync(ownerPath, 'utf8');
  return owner ? ` (${owner})` : '';
}
