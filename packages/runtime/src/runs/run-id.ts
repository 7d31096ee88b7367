import { randomUUID } from 'node:crypto';

const PREFIX_LENGTH = 3;
const RUNS_WITH_ONE_PREFIX = 1024;

let prefix = '';
let made = 0;

/**
 * Returns a UUID with 110 random bits. Runs that start at about the same time share their first digits, so that a
 * commit of many runs changes a few pages of each index instead of one page per run.
 */
export function newRunId(): string {
  const id = randomUUID();
  if (made++ % RUNS_WITH_ONE_PREFIX === 0) prefix = id.slice(0, PREFIX_LENGTH);
  return prefix + id.slice(PREFIX_LENGTH);
}
