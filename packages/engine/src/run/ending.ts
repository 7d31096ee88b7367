import { abandon, isWrite } from './abandon.ts';
import { type Ending, emptyHistory } from './snapshot.ts';
import { clearTimer, ownerOf } from './timers.ts';
import { nextSeq, scopeOf, type Turn, visitOf } from './turn.ts';

/** Completes a run that is ending, unless a write of its own is still in flight. */
export function finishIfQuiet(turn: Turn): void {
  const { snapshot, secrets } = turn;
  if (!snapshot.ending || snapshot.busy > 0) return;
  const root = scopeOf(snapshot, '');
  const { status, end, reply, output, brokenRules = [], problem = root.problem } = snapshot.ending;
  snapshot.status = status;
  // Only the rest of a run asks about its history, and an ended run is kept for long.
  root.history = emptyHistory();
  snapshot.scopes = { '': root };
  secrets.values = {};
  turn.events.push({
    seq: nextSeq(turn),
    at: snapshot.now,
    type: 'run.ended',
    status,
    end,
    reply,
    output,
    brokenRules,
    problem,
  });
}

/** From here on no call starts in any branch. The first ending stands. */
export function beginEnding(turn: Turn, ending: Ending): void {
  const { snapshot } = turn;
  if (snapshot.ending) return;
  snapshot.ending = ending;
  for (const pending of Object.values(snapshot.pending)) {
    const at = visitOf(turn, scopeOf(snapshot, pending.scope));
    const isInFlight = pending.type === 'call' && pending.since !== undefined;
    if (!(isInFlight && isWrite(at, pending))) abandon(at, pending, 'the run ended');
  }
  for (const timer of snapshot.timers.heap.slice()) {
    const owner = ownerOf(snapshot, timer);
    if (owner && timer.type !== 'pending') clearTimer(snapshot, timer.type, owner);
  }
}
