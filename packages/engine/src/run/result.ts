import { isFinal, type RunEvent, type RunResult } from '@interlock/shared';
import { budgetAccount } from './caller-budget.ts';
import type { Snapshot } from './snapshot.ts';
import { publicState } from './state.ts';

/** A run's result so far. What grows with the run comes from `events`, which are all of its events. */
export function resultOf(snapshot: Snapshot, events: readonly RunEvent[]): RunResult {
  const { status, scopes, calls, usage, now, startedAt } = snapshot;
  const root = scopes[''];
  const {
    end,
    reply,
    output,
    brokenRules = [],
    problem = root?.problem,
  } = (isFinal(status) ? snapshot.ending : undefined) ?? {};
  const result: RunResult = {
    status,
    ...(end !== undefined && { end }),
    ...(reply !== undefined && { reply }),
    ...(output && { output }),
    state: root ? publicState(root) : {},
    said: [],
    entered: [],
    path: [],
    calls: { ...calls },
    args: {},
    brokenRules,
    ...(problem && { problem }),
    elapsedMs: now - startedAt,
    usage: { ...usage },
    ...(snapshot.budget && { budget: budgetAccount(snapshot, snapshot.budget) }),
  };
  for (const event of events) {
    if (event.type === 'node.entered') result.entered.push(event.node);
    else if (event.type === 'node.left') result.path.push(`${event.node}.${event.port}`);
    else if (event.type === 'call.started') result.args[event.node] = event.args;
    else if (event.type === 'said') result.said.push(event.text);
  }
  return result;
}
