import Database from 'libsql';
import { RuntimeError } from '../errors.ts';
import { createPrivateFile } from './database.ts';

/**
 * Claims a database for this store, and returns the function that gives it up. The claim is an open transaction on a
 * file beside it, so the operating system releases it however the process dies, and the database stays readable.
 */
export function lock(path: string): () => void {
  const lockPath = `${path}.lock`;
  createPrivateFile(lockPath);
  const connection = new Database(lockPath);
  try {
    connection.exec('pragma journal_mode = off; begin exclusive');
  } catch (cause) {
    connection.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new RuntimeError(
      'store-in-use',
      `${path} is in use by another Interlock server or runtime. Stop that one, or use another data directory.`,
    );
  }
  return () => void connection.close();
}
