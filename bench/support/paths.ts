import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** `npm run bench` runs everything from the root of the checkout. */
export const fromRoot = (path: string): string => resolve(path);

/** A directory that is removed when the process exits. */
export function scratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'interlock-bench-'));
  process.once('exit', () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
