import type { Json, JsonObject } from '@interlock/shared';
import { hmacOf } from '../values/hash.ts';
import type { Run } from './snapshot.ts';
import type { Visit } from './turn.ts';

/** The keys of `History.tallies`. They are stored with waiting runs, so they never change. */
export const TALLY = {
  left: (node: string, port?: string): string => (port === undefined ? `left ${node}` : `left ${node}.${port}`),
  calls: (tool: string): string => `calls ${tool}`,
  /** Those of `calls` that ended `unknown`. */
  doubtful: (tool: string): string => `doubtful ${tool}`,
  /** Node visits in which this very call ended `ok`. */
  succeeded: (identity: string): string => `ok ${identity}`,
  /** Calls of a tool that ended `ok` with these values for the arguments in `same`, any of which may be a secret. */
  satisfied: ({ secrets }: Run, tool: string, same: string[], args: JsonObject): string =>
    `did ${tool} ${
      same.length === 0
        ? ''
        : hmacOf(
            secrets.hmacKey,
            same.map((arg): Json[] => [arg, args[arg] ?? null]),
          )
    }`,
  subgraphVisits: (node: string): string => `visits ${node}`,
};

export function tallyOf(at: Visit, key: string): number {
  let sum = 0;
  for (const { history } of at.visible) sum += history.tallies[key] ?? 0;
  return sum;
}

export function addTally({ scope: { history } }: Visit, key: string, amount = 1): void {
  history.tallies[key] = (history.tallies[key] ?? 0) + amount;
}
