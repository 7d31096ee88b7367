import { abandon, mustFinish } from './abandon.ts';
import { continueCall, settleAttempt } from './calls/attempts.ts';
import { attemptId } from './calls/calls.ts';
import { hasCallInDoubt } from './ledger/ledger.ts';
import { nextSeq, scopeOf, type Turn, type Visit, visitOf } from './state/context.ts';
import { type Call, type Ending, emptyHistory } from './state/snapshot.ts';
import { clearTimer, ownerOf } from './state/timers.ts';
import { reportedStatus } from './status.ts';

/** Completes a run that is ending, unless a write of its own is still in flight. */
export function finishIfQuiet(turn: Turn): void {
  const { snapshot, secrets } = turn;
  if (!snapshot.ending || snapshot.busy > 0) return;
  const root = scopeOf(snapshot, '');
  const { ending } = snapshot;
  const { end, reply, output, brokenRules = [], problem = root.problem } = ending;
  const status = reportedStatus(root, Object.values(snapshot.scopes).some(hasCallInDoubt), ending);
  if (status !== ending.status) ending.cause = ending.status;
  ending.status = status;
  snapshot.status = status;
  // Only the rest of a run asks about its history, and an ended run is kept for long.
  root.history = emptyHistory();
  root.ledger = undefined;
  root.ledgerOrder = undefined;
  snapshot.scopes = { '': root };
  secrets.values = {};
  turn.events.push({
    seq: nextSeq(turn),
    at: snapshot.now,
    type: 'run.ended',
    status,
    cause: ending.cause,
    end,
    reply,
    output,
    brokenRules,
    problem,
  });
}

/** A write of a run that is ending is not sent again, but is still looked up. */
function stopRetrying(at: Visit, call: Call): void {
  if (call.verifying) return;
  if (call.queued) {
    at.effects.push({ type: 'abort', id: attemptId(call) });
    settleAttempt(at, call, { port: 'error', message: 'Not sent: the run ended.' });
  } else if (call.since === undefined) continueCall(at, call);
}

/** From here on no call starts in any branch, except the look-ups of writes. The first ending stands. */
export function beginEnding(turn: Turn, ending: Ending): void {
  const { snapshot } = turn;
  if (snapshot.ending) return;
  snapshot.ending = ending;
  for (const pending of Object.values(snapshot.pending)) {
    const at = visitOf(turn, scopeOf(snapshot, pending.scope));
    if (mustFinish(at, pending)) stopRetrying(at, pending);
    else abandon(at, pending, 'the run ended');
  }
  for (const timer of snapshot.timers.heap.slice()) {
    const owner = ownerOf(snapshot, timer);
    if (owner && timer.type !== 'pending') clearTimer(snapshot, timer.type, owner);
  }
}
