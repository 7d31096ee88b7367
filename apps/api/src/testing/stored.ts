import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { temporaryDirectory } from './server.ts';

const STORED = new URL('../../../../fixtures/data-0.1.0/', import.meta.url);

/** What version 0.1.0 served from the stored directory, and when it was killed. */
export const served = JSON.parse(readFileSync(new URL('served.json', STORED), 'utf8'));

export function copyOfStored(): string {
  const dataDir = temporaryDirectory();
  for (const name of readdirSync(STORED).filter((file) => file.endsWith('.gz'))) {
    writeFileSync(join(dataDir, basename(name, '.gz')), gunzipSync(readFileSync(new URL(name, STORED))));
  }
  return dataDir;
}
