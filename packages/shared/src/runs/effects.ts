// Groups a run's calls into actions. An action is one thing that the run meant to do in another system, such as a
// payment, however many calls it made to do so.
import type { EventOf } from './events.ts';
import type { RunEffect } from './result.ts';

/**
 * An action is `held` if it was not sent because it could have been either a retry or a new request. The last four
 * states are those of a write that was done, and then had to be undone.
 */
export type ActionState =
  'done' | 'in-doubt' | 'held' | 'pending' | 'not-done' | 'undoing' | 'undone' | 'undo-in-doubt' | 'not-undone';

export interface Action {
  /** The call that stands for the action: the first that may have happened or, if none did, the latest. */
  call: RunEffect;
  state: ActionState;
  /** The message with which the action's latest call ended, or why it was not undone. */
  message?: string;
  /** The call that undoes it, unless that was the graph's own. */
  undo?: RunEffect;
}

function stateOf({ outcome, confirmed, unsent }: RunEffect): ActionState {
  if (outcome === 'ok' || confirmed) return 'done';
  if (outcome === 'unknown') return unsent ? 'held' : 'in-doubt';
  return outcome === 'pending' ? 'pending' : 'not-done';
}

/** Whether a call repeats the action that has the same key. With `keyFrom`, a new action can reuse a key. */
function isFurtherTry(call: RunEffect, { state }: Action): boolean {
  if (state === 'done') return call.repeat === true && stateOf(call) !== 'held';
  return call.repeat === true || state === 'not-done' || (state === 'in-doubt' && call.effect === 'write');
}

function withUndo(action: Action): Action {
  const { call, state, undo } = action;
  const { undone, notUndone: message } = call;
  if (message === undefined)
    return undone || undo ? { ...action, state: undone ? 'undone' : 'undoing', message } : action;
  if (state !== 'done') return { ...action, message };
  return { ...action, state: undo?.outcome === 'unknown' ? 'undo-in-doubt' : 'not-undone', message };
}

/** Lists a run's actions, in the order in which each was first tried. An undo is part of the action that it takes back. */
export function actionsOf(effects: readonly RunEffect[]): Action[] {
  const actions: Action[] = [];
  const latestByKey = new Map<string, Action>();
  const undos = new Map<string, RunEffect>();
  for (const call of effects) {
    const earlier = latestByKey.get(call.key);
    const state = stateOf(call);
    if (call.undoes) undos.set(call.undoes, call);
    else if (earlier && isFurtherTry(call, earlier)) {
      // With `keyFrom`, a try after one that did nothing may have other arguments.
      if (earlier.state === 'not-done') earlier.call = call;
      // A further try that fails, or is not sent, says nothing about the try before it.
      if (state === 'done' || earlier.state === 'not-done') earlier.state = state;
      earlier.message = call.message;
    } else {
      const action = { call, state, message: call.message };
      actions.push(action);
      latestByKey.set(call.key, action);
    }
  }
  return actions.map((action) => {
    const undo = undos.get(action.call.key);
    return withUndo(undo && action.state !== 'not-done' ? { ...action, undo } : action);
  });
}

/** Whether any irreversible call was made, or is under way. */
export function hasActed(effects: readonly RunEffect[]): boolean {
  return effects.some((call) => call.effect === 'irreversible' && stateOf(call) !== 'not-done');
}

/** Whether a call ended `ok` or `unknown` although only look-ups were sent for it. */
export function wasUnsent({ port, attempts }: EventOf<'call.ended'>): boolean {
  return (port === 'ok' || port === 'unknown') && attempts.every(({ verify }) => verify);
}
