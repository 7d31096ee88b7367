import { existsSync } from 'node:fs';
import { type Config, RuntimeError, readConfig } from '@interlock/runtime';
import { CommandError } from '../terminal/exit.ts';

const DEFAULT_FILE = 'interlock.config.json';

/** Reads the given configuration file, or else the default one in the current directory if it exists. */
export async function configFrom(given?: string): Promise<{ file?: string; config?: Config }> {
  const file = given ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined);
  try {
    return { file, config: file === undefined ? undefined : await readConfig(file) };
  } catch (error) {
    throw error instanceof RuntimeError ? new CommandError(error.message) : error;
  }
}
