// A write that was undone counts as not made for `requires`, so the equal call before it is the latest again. A tool with
// an `undo` therefore keeps all of its calls, where any other keeps only its latest outcome.
import type { Visit } from '../state/context.ts';
import type { EarlierCall, RequiredCall, Scope } from '../state/snapshot.ts';
import { TALLY, tallyOf } from '../state/tallies.ts';

function append({ history }: Scope, group: string, hash: string, calls: RequiredCall[]): void {
  history.undoableCalls ??= {};
  history.undoableCalls[group] ??= {};
  history.undoableCalls[group][hash] ??= [];
  history.undoableCalls[group][hash].push(...calls);
}

/** Lists the equal calls that pass `counts`, and that no other such call has followed. */
function latestCalls(at: Visit, group: string, hash: string, counts: (call: RequiredCall) => boolean): RequiredCall[] {
  const latestFirst = at.visible.flatMap(({ history }) => history.undoableCalls?.[group]?.[hash]?.toReversed() ?? []);
  const followed = new Set<string>();
  return latestFirst.filter((call) => {
    const isLatest = !followed.has(call.id) && counts(call);
    if (isLatest || followed.has(call.id)) for (const id of call.follows) followed.add(id);
    return isLatest;
  });
}

export function noteUndoableCall(at: Visit, group: string, hash: string, call: Omit<RequiredCall, 'follows'>): void {
  const follows = latestCalls(at, group, hash, () => true).map(({ id }) => id);
  // Several entries of `requires` may compare the same arguments.
  if (!follows.includes(call.id)) append(at.scope, group, hash, [{ ...call, follows }]);
}

/** Returns the records of the calls that count under one hash, if there are any and all of them ended `ok`. */
export function standingCalls(at: Visit, group: string, hash: string): EarlierCall[] | undefined {
  const calls = latestCalls(at, group, hash, ({ key }) => key === undefined || tallyOf(at, TALLY.undone(key)) === 0);
  return calls.length > 0 && calls.every(({ record }) => record)
    ? calls.flatMap(({ record }) => record ?? [])
    : undefined;
}

export function mergeUndoableCalls(parent: Scope, branches: Scope[]): void {
  for (const { history } of branches) {
    for (const [group, byHash] of history.undoableCalls ? Object.entries(history.undoableCalls) : [])
      for (const [hash, calls] of Object.entries(byHash)) append(parent, group, hash, calls);
  }
}
