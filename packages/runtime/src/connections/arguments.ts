import { copyJson } from '@interlock/engine';
import { stringify } from 'lossless-json';
import type { Attempt } from './adapter.ts';

/** Returns the arguments to send to a backend, in which each text with `"format": "int64"` is a bigint. */
export function argumentsToSend({ args, int64 }: Pick<Attempt, 'args' | 'int64'>): Record<string, unknown> {
  if (!int64) return args;
  const copy: Record<string, unknown> = copyJson(args);
  for (const path of int64) {
    const owner = path.slice(0, -1).reduce((part, key) => part[key] as Record<string, unknown>, copy);
    const key = path.at(-1) ?? '';
    owner[key] = BigInt(owner[key] as string);
  }
  return copy;
}

/** Like `JSON.stringify`, but writes a bigint as a number with all its digits. */
export const toJsonText = (value: unknown): string => stringify(value) as string;
