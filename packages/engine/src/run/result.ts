import { isFinal, type RunEvent, type RunResult } from '@interlock/shared';
import { copyJson } from '../values/plain.ts';
import { budgetAccount } from './caller-budget.ts';
import type { Snapshot } from './snapshot.ts';
import { publicState } from './state.ts';

/** The part of a result that grows with the run, and so is kept in its events and not in its snapshot. */
export type Trail = Pick<RunResult, 'said' | 'entered' | 'path' | 'args'>;

export const emptyTrail = (): Trail => ({ said: [], entered: [], path: [], args: {} });

/** Adds a run's next events to its trail, which shares their arguments. */
export function extendTrail(trail: Trail, events: readonly RunEvent[]): Trail {
  for (const event of events) {
    if (event.type === 'node.entered') trail.entered.push(event.node);
    else if (event.type === 'node.left') trail.path.push(`${event.node}.${event.port}`);
    else if (event.type === 'call.started') trail.args[event.node] = event.args;
    else if (event.type === 'said') trail.said.push(event.text);
  }
  return trail;
}

/** A run's result so far, from all of its events. */
export function resultOf(snapshot: Snapshot, events: readonly RunEvent[]): RunResult {
  return resultWith(snapshot, extendTrail(emptyTrail(), events));
}

/** A run's result so far. It shares nothing with the snapshot. */
export function resultWith(snapshot: Snapshot, { said, entered, path, args }: Trail): RunResult {
  const { status, scopes, calls, usage, now, startedAt } = snapshot;
  const root = scopes[''];
  const ending = isFinal(status) ? snapshot.ending : undefined;
  const result: RunResult = {
    status,
    state: root ? publicState(root) : {},
    said,
    entered,
    path,
    calls: { ...calls },
    args: copyJson(args),
    brokenRules: ending?.brokenRules?.slice() ?? [],
    elapsedMs: now - startedAt,
    usage: { ...usage },
  };
  const problem = ending?.problem ?? root?.problem;
  if (ending?.end !== undefined) result.end = ending.end;
  if (ending?.reply !== undefined) result.reply = ending.reply;
  if (ending?.output) result.output = copyJson(ending.output);
  if (problem) result.problem = { ...problem };
  if (snapshot.budget) result.budget = budgetAccount(snapshot, snapshot.budget);
  return result;
}
