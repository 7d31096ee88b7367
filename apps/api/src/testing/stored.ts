import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { temporaryDirectory } from './server.ts';

const FIXTURES = new URL('../../../../fixtures/', import.meta.url);

/** A file of what an earlier version stored, by its path under `fixtures/`. */
export const storedText = (path: string): string => readFileSync(new URL(path, FIXTURES), 'utf8');

/** What version 0.1.0 served from the stored directory, and when it was killed. */
export const served = JSON.parse(storedText('data-0.1.0/served.json'));

/** Unpacks a data directory under `fixtures/` into a temporary one. */
export function copyOfStored(folder = 'data-0.1.0'): string {
  const stored = new URL(`${folder}/`, FIXTURES);
  const dataDir = temporaryDirectory();
  for (const name of readdirSync(stored).filter((file) => file.endsWith('.gz'))) {
    writeFileSync(join(dataDir, basename(name, '.gz')), gunzipSync(readFileSync(new URL(name, stored))));
  }
  return dataDir;
}
