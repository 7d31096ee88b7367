import { text } from 'node:stream/consumers';
import { parseJson } from '@interlock/engine';
import type { Json } from '@interlock/shared';
import { CommandError } from '../terminal/exit.ts';

/** Parses `--value`. No message may quote it, because it may hold a secret. */
export async function readValue(given?: string): Promise<Json | undefined> {
  if (given === undefined) return undefined;
  const { value, diagnostics } = parseJson(given === '-' ? await text(process.stdin) : given);
  if (value === undefined)
    throw new CommandError(`--value: ${diagnostics[0]?.message} Write it like '{"amount": 500}'.`);
  return value as Json;
}
