import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeUrl, moveToPostgres } from '@interlock/runtime/postgres';
import { SANDBOX_SCHEMA } from '@interlock/sandbox';
import { GRAPHS } from './migrations.ts';
import { assertNotMoved, markAsMoved } from './moved.ts';
import { assertRunsKept } from './sqlite.ts';

/** Moves a data directory into PostgreSQL, and returns the number of rows copied for each table. */
export async function moveDirectory(dataDir: string, url: string): Promise<Record<string, number>> {
  assertRunsKept(dataDir);
  if (!existsSync(join(dataDir, 'runs.db'))) throw new Error('No server has kept its data there.');
  assertNotMoved(dataDir);
  // The directory is marked before the commit, so a crash in between leaves no usable copy instead of two.
  const beforeCommit = (): Promise<void> => markAsMoved(dataDir, describeUrl(url));
  return moveToPostgres({ dataDir, url, schemas: [GRAPHS, SANDBOX_SCHEMA], beforeCommit });
}
