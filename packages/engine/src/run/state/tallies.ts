import type { Visit } from './context.ts';

/** The keys of `History.tallies`. They are stored with waiting runs, so they never change. */
export const TALLY = {
  left: (node: string, port?: string): string => (port === undefined ? `left ${node}` : `left ${node}.${port}`),
  calls: (tool: string): string => `calls ${tool}`,
  /** Counts the calls of a tool that ended `unknown`. They are also counted in `calls`. */
  doubtful: (tool: string): string => `doubtful ${tool}`,
  /** Counts the idempotency keys that calls with this identity have used up. */
  usedKeys: (identity: string): string => `ok ${identity}`,
  /** Is 1 once the write with this key has been undone by the graph's own call. */
  undone: (key: string): string => `undone ${key}`,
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
