import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { GraphDocument } from '@interlock/shared';
import { onTestFinished } from 'vitest';

const FIXTURES = new URL('../../../fixtures/', import.meta.url);

/** Reads a file by its path under `fixtures/`. */
export const storedText = (path: string): string => readFileSync(new URL(path, FIXTURES), 'utf8');

export const fixture = (name: string): GraphDocument => JSON.parse(storedText(`graphs/${name}.json`));

export const template = (name: string): GraphDocument => JSON.parse(storedText(`../templates/${name}.json`));

/** Creates an empty directory, which is deleted when the test ends. */
export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'interlock-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Unpacks the data directory that release db779fb stored into a temporary directory. */
export function copyOfStored(): string {
  const stored = new URL('data-db779fb/sqlite/', FIXTURES);
  const dataDir = temporaryDirectory();
  for (const name of readdirSync(stored).filter((file) => file.endsWith('.gz'))) {
    writeFileSync(join(dataDir, basename(name, '.gz')), gunzipSync(readFileSync(new URL(name, stored))));
  }
  return dataDir;
}
