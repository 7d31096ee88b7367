import { randomUUID } from 'node:crypto';

const PREFIX_LENGTH = 3;
const RUNS_WITH_ONE_PREFIX = 1024;

let prefix = '';
let made = 0;

/**
 * A UUID with 110 random bits of its own. Its first digits are those of the runs started around the same time, so that
 * a commit of many runs changes a few pages of each index, and not one page for each run.
 */
export function newRunId(): string {
  const id = randomUUID();
  if (made++ % RUNS_WITH_ONE_PREFIX === 0) prefix = id.slice(0, PREFIX_LENGTH);
  return prefix + id.slice(PREFIX_LENGTH);
}
