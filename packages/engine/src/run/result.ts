import { isFinal, type RunEvent, type RunResult } from '@interlock/shared';
import { copyJson } from '../values/plain.ts';
import { budgetAccount } from './caller-budget.ts';
import type { Snapshot } from './snapshot.ts';
import { publicState } from './state.ts';

/** The part of a result that grows with the run, and so is kept in its events and not in its snapshot. */
export type Trail = Pick<RunResult, 'said' | 'entered' | 'path' | 'args'>;

export const emptyTrail = (): Trail => ({ said: [], entered: [], path: [], args: {} });

/** Adds a run's next events to its trail. */
export function extendTrail(trail: Trail, events: readonly RunEvent[]): Trail {
  for (const event of events) {
    if (event.type === 'node.entered') trail.entered.push(event.node);
    else if (event.type === 'node.left') trail.path.push(`${event.node}.${event.port}`);
    else if (event.type === 'call.started') trail.args[event.node] = copyJson(event.args);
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
  const {
    end,
    reply,
    output,
    brokenRules = [],
    problem = root?.problem,
  } = (isFinal(status) ? snapshot.ending : undefined) ?? {};
  return {
    status,
    ...(end !== undefined && { end }),
    ...(reply !== undefined && { reply }),
    ...(output && { output: copyJson(output) }),
    state: root ? publicState(root) : {},
    said,
    entered,
    path,
    calls: { ...calls },
    args,
    brokenRules: [...brokenRules],
    ...(problem && { problem: { ...problem } }),
    elapsedMs: now - startedAt,
    usage: { ...usage },
    ...(snapshot.budget && { budget: budgetAccount(snapshot, snapshot.budget) }),
  };
}
