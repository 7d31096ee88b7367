import { type EventOf, isFinal, type RunEffect, type RunEvent, type RunResult, wasUnsent } from '@interlock/shared';
import { copyJson } from '../values/plain.ts';
import { budgetAccount } from './scopes/caller-budget.ts';
import { publicState } from './state/fields.ts';
import type { Snapshot } from './state/snapshot.ts';

/** The part of a result that grows with the run. It is rebuilt from the events, to keep it out of the snapshot. */
export interface Trail extends Pick<RunResult, 'said' | 'entered' | 'path' | 'args'> {
  /** The calls that are not reads, by the id of the call. */
  effects: Record<string, RunEffect>;
  /** For each idempotency key, the ids of its calls that ended `unknown` and are not yet confirmed. */
  unconfirmed: Record<string, string[]>;
}

export const emptyTrail = (): Trail => ({ said: [], entered: [], path: [], args: {}, effects: {}, unconfirmed: {} });

function startEffect(
  trail: Trail,
  { call, node, label, tool, effect, args, amounts, key, repeat, undoes }: EventOf<'call.started'>,
): void {
  if (effect !== 'read')
    trail.effects[call] = { node, label, tool, effect, args, amounts, key, outcome: 'pending', repeat, undoes };
}

function mark({ effects }: Trail, calls: string[], change: Partial<RunEffect>): void {
  for (const call of calls) Object.assign(effects[call] ?? {}, change);
}

function confirm(trail: Trail, key: string): void {
  mark(trail, trail.unconfirmed[key] ?? [], { confirmed: true });
  delete trail.unconfirmed[key];
}

function endEffect(trail: Trail, ended: EventOf<'call.ended'>): void {
  const { call, port, message } = ended;
  const effect = trail.effects[call];
  if (!effect || port === 'empty') return;
  effect.outcome = port;
  effect.message = message;
  if (wasUnsent(ended)) effect.unsent = true;
  if (port === 'ok') confirm(trail, effect.key);
  else if (port === 'unknown') trail.unconfirmed[effect.key] = [...(trail.unconfirmed[effect.key] ?? []), call];
}

/** Adds a run's next events to its trail. The trail refers to the events' arguments, and does not copy them. */
export function extendTrail(trail: Trail, events: readonly RunEvent[]): Trail {
  for (const event of events) {
    if (event.type === 'node.entered') trail.entered.push(event.node);
    else if (event.type === 'node.left') trail.path.push(`${event.node}.${event.port}`);
    else if (event.type === 'call.started') {
      trail.args[event.undoes ? `${event.node}.undo` : event.node] = event.args;
      startEffect(trail, event);
    } else if (event.type === 'call.ended') endEffect(trail, event);
    else if (event.type === 'call.settled') confirm(trail, event.key);
    else if (event.type === 'call.undone') mark(trail, event.calls, { undone: true });
    else if (event.type === 'undo.failed') mark(trail, event.calls, { notUndone: event.message });
    else if (event.type === 'said') trail.said.push(event.text);
  }
  return trail;
}

/** Builds a run's result so far from its snapshot and all of its events. */
export function resultOf(snapshot: Snapshot, events: readonly RunEvent[]): RunResult {
  return resultWith(snapshot, extendTrail(emptyTrail(), events));
}

/** Builds a run's result so far from its snapshot and its trail. The result shares no object with the snapshot. */
export function resultWith(snapshot: Snapshot, { said, entered, path, args, effects }: Trail): RunResult {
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
    effects: copyJson(Object.values(effects)),
    brokenRules: ending?.brokenRules?.slice() ?? [],
    elapsedMs: now - startedAt,
    usage: { ...usage },
  };
  const problem = ending?.problem ?? root?.problem;
  if (ending?.cause) result.cause = ending.cause;
  if (ending?.end !== undefined) result.end = ending.end;
  if (ending?.reply !== undefined) result.reply = ending.reply;
  if (ending?.output) result.output = copyJson(ending.output);
  if (problem) result.problem = { ...problem };
  if (snapshot.aheadMs) result.aheadMs = snapshot.aheadMs;
  if (snapshot.budget) result.budget = budgetAccount(snapshot, snapshot.budget);
  return result;
}
