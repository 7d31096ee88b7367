import { describeField, describeNode, describePort } from '../../naming/names.ts';
import { known } from '../../plan/plan.ts';
import { closeRetriedCalls, type LedgerScope } from '../ledger/ledger.ts';
import { nextClock, type Visit } from '../state/context.ts';
import type { ExitRecord, History } from '../state/snapshot.ts';
import { addTally, TALLY } from '../state/tallies.ts';

/** Looks a key up in the history that a scope sees. The innermost scope's entry is also the latest. */
export function latest<Part extends 'exits' | 'writes' | 'spent'>(
  at: Visit,
  part: Part,
  key: string,
): History[Part][string] | undefined {
  for (const { history } of at.visible) {
    const entry = history[part][key] as History[Part][string] | undefined;
    if (entry !== undefined) return entry;
  }
  return undefined;
}

/** Notes the time of an exit. A join does this for its branches' exits, of which the latest counts. */
export function noteLeftAt({ history }: Visit['scope'], key: string, time: number): void {
  history.leftAt ??= {};
  history.leftAt[key] = Math.max(time, history.leftAt[key] ?? time);
}

/** Evaluates `since()`, in milliseconds. It is undefined if the node was never left by that port. */
export function since(at: Visit, node: string, port?: string): number | undefined {
  for (const { history } of at.visible) {
    const time = history.leftAt?.[port === undefined ? node : `${node}.${port}`];
    if (time !== undefined) return at.snapshot.now - time;
  }
  return undefined;
}

export function recordExit(at: Visit, port: string, people?: string[]): void {
  const { id } = at.node;
  if (at.graph.timedNodes.has(id)) for (const key of [id, `${id}.${port}`]) noteLeftAt(at.scope, key, at.snapshot.now);
  if (!at.graph.watchedNodes.has(id)) return;
  if (at.graph.countedNodes.has(id)) {
    addTally(at, TALLY.left(id));
    addTally(at, TALLY.left(id, port));
  }
  at.scope.history.exits[id] = { port, clock: nextClock(at), people };
}

export const writtenSince = ({ graph: { graph } }: Visit, field: string, writer: string): string =>
  `${describeNode(graph, writer)} has written ${describeField(graph, field)} since`;

/** Returns why an exit from `node` no longer counts as `passed`, or undefined if it still counts. */
export function lapseOf(at: Visit, node: string, exit: ExitRecord): string | undefined {
  if (exit.lapsed) return exit.lapsed;
  for (const field of known(at.graph.nodes, node).fields) {
    const write = latest(at, 'writes', field);
    if (write && write.clock > exit.clock) return writtenSince(at, field, write.node);
  }
  return undefined;
}

/** Evaluates `passed()`. Without a `port`, any port counts. `why` is set if an exit exists but does not count. */
export function passed(at: Visit, node: string, port?: string): { value: boolean; why?: string } {
  const exit = latest(at, 'exits', node);
  if (!exit) return { value: false };
  const why =
    port === undefined || exit.port === port
      ? lapseOf(at, node, exit)
      : `it was last left by ${describePort(at.graph.nodes.get(node)?.source, exit.port)}`;
  return why === undefined ? { value: true } : { value: false, why };
}

/** Whether a call of `tool` has used up the approval that `exit` gave. */
export function isSpent(at: Visit, exit: ExitRecord, tool: string): boolean {
  return exit.spent?.includes(tool) || (latest(at, 'spent', tool) ?? 0) > exit.clock;
}

export function loopCount(at: Visit, loop: string): number {
  let count = 0;
  for (const { history } of at.visible) {
    count += history.loops[loop]?.count ?? 0;
    if (history.loops[loop]?.reset) break;
  }
  return count;
}

export function addToLoop({ history }: Visit['scope'], loop: string, count: number): void {
  history.loops[loop] = { ...history.loops[loop], count: (history.loops[loop]?.count ?? 0) + count };
}

export function resetLoop(scope: LedgerScope, loop: string, seq: number): void {
  closeRetriedCalls(scope, loop);
  scope.history.loops[loop] = { count: 0, reset: true, resetAt: seq };
}
