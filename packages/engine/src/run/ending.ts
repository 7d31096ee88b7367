// How a run or a subgraph visit ends. An `end` node, an unwired port, a limit, a broken rule, a failure and a cancel
// all come through `beginEnding`. An ending has four stages:
//   1. All other work stops.
//   2. The writes in flight end, and are looked up. The run is `running` from here on, and this may take many steps.
//   3. Unless it has succeeded, its outstanding writes are undone: see `undo.ts`.
//   4. The status is decided and reported.
import type { FinalStatus } from '@interlock/shared';
import { abandon, mustFinish } from './abandon.ts';
import { continueCall, endAttempt } from './calls/attempts.ts';
import { attemptId, belongsToEnding } from './calls/calls.ts';
import { passWritesUp } from './calls/outstanding.ts';
import { closeRetriedCalls, hasCallInDoubt, passLedgerUp } from './ledger/ledger.ts';
import { keepOnlyDoubts } from './ledger/reservations.ts';
import { closeSubgraphCall } from './scopes/subgraph-calls.ts';
import type { SubgraphEnd } from './scopes/subgraphs.ts';
import { emit, nextSeq, type StepContext, scopeOf, type Visit, visitOf } from './state/context.ts';
import { discardScope } from './state/fields.ts';
import { type Call, type Ending, emptyHistory, type Scope } from './state/snapshot.ts';
import { clearTimer, ownerOf } from './state/timers.ts';
import { openUndo, undoNext } from './undo.ts';

/**
 * Ends `scope`, which is the run or a subgraph visit. If a run is ended more than once, the first ending stands. A
 * subgraph visit gets here only after its calls have ended (see `drop`). If it has nothing to undo it completes at once,
 * and its end is returned for the node that called it.
 */
export function beginEnding(context: StepContext, scope: Scope, ending: Ending): SubgraphEnd | undefined {
  if (scope.kind !== 'run') return undoOrComplete(context, scope, ending);
  if (context.snapshot.ending) return undefined;
  context.snapshot.ending = ending;
  stopAllWork(context);
  return undefined;
}

/** Completes a run that is ending, once none of its calls is in flight. Every step calls this last. */
export function continueEnding(context: StepContext): void {
  const { snapshot } = context;
  if (snapshot.ending && snapshot.busy === 0) undoOrComplete(context, scopeOf(snapshot, ''), snapshot.ending);
}

/** Starts the next undo of a run or a subgraph visit that has nothing in flight. If none is left, completes its ending. */
export function undoOrComplete(context: StepContext, scope: Scope, ending: Ending): SubgraphEnd | undefined {
  const mayUndo = context.plan.hasUndo && scope.undoScope === undefined;
  if (mayUndo && reportedStatus(context, scope, ending) !== 'succeeded')
    openUndo(context, scope, scope.kind === 'run' ? undefined : ending);
  return undoNext(context, scope) ? undefined : completeEnding(context, scope, ending);
}

function stopAllWork(context: StepContext): void {
  const { snapshot } = context;
  for (const pending of Object.values(snapshot.pending)) {
    const at = visitOf(context, scopeOf(snapshot, pending.scope));
    if (mustFinish(at, pending)) stopRetrying(at, pending);
    else abandon(at, pending, 'the run ended');
  }
  for (const timer of snapshot.timers.heap.slice()) {
    const owner = ownerOf(snapshot, timer);
    if (owner && timer.type !== 'pending') clearTimer(snapshot, timer.type, owner);
  }
}

/** Stops the retries of a write because its run is ending. If the write may have happened, its `verify` still runs. */
function stopRetrying(at: Visit, call: Call): void {
  if (belongsToEnding(call)) return;
  if (call.queued) {
    at.effects.push({ type: 'abort', id: attemptId(call) });
    endAttempt(at, call, { port: 'error', message: 'Not sent: the run ended.' });
  } else if (call.since === undefined) continueCall(at, call);
}

function completeEnding(context: StepContext, scope: Scope, ending: Ending): SubgraphEnd | undefined {
  const status = reportedStatus(context, scope, ending);
  if (scope.kind !== 'run') return closeSubgraph(visitOf(context, scope), ending, status);
  closeRun(context, scope, ending, status);
  return undefined;
}

/**
 * A caller takes `succeeded` to mean that every call is confirmed, and any other status but `unknown` to mean that
 * nothing irreversible was done. It also takes those to mean that every write with an `undo` was taken back.
 * Where that would be untrue, the status that is reported is `unknown`.
 */
function reportedStatus({ snapshot }: StepContext, scope: Scope, { status, afterEffects }: Ending): FinalStatus {
  // A run can be stopped while its branches and subgraph visits are open, and they still hold their own calls.
  const hasDoubt = (one: Scope): boolean => (one.undoFailed && status !== 'succeeded') || hasCallInDoubt(one);
  const isInDoubt =
    scope.kind === 'run' ? Object.values(snapshot.scopes).some(hasDoubt) : (scope.uncertain ?? hasDoubt(scope));
  return isInDoubt || (scope.irreversible && status !== 'succeeded' && !afterEffects) ? 'unknown' : status;
}

function closeRun(context: StepContext, root: Scope, ending: Ending, status: FinalStatus): void {
  const { snapshot, secrets } = context;
  const { end, reply, output, brokenRules = [], problem = root.problem } = ending;
  if (status !== ending.status) ending.cause = ending.status;
  ending.status = status;
  snapshot.status = status;
  // An ended run is stored for a long time, so the data that only further steps would need is dropped.
  root.history = emptyHistory();
  root.ledger = undefined;
  root.ledgerOrder = undefined;
  root.undoable = undefined;
  if (context.plan.hasUndo) root.undoFailed = Object.values(snapshot.scopes).find((one) => one.undoFailed)?.undoFailed;
  snapshot.scopes = { '': root };
  keepOnlyDoubts(snapshot);
  secrets.values = {};
  context.events.push({
    seq: nextSeq(context),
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

function closeSubgraph(at: Visit, { reply, output, problem }: Ending, outcome: FinalStatus): SubgraphEnd {
  const { scope, snapshot } = at;
  const message = problem?.message ?? reply ?? scope.problem?.message;
  const usage = scope.errand?.usage;
  emit(at, { type: 'scope.ended', outcome, message: message || undefined, usage });
  clearTimer(snapshot, 'budget', scope);
  const parent = scopeOf(snapshot, scope.parent);
  parent.child = undefined;
  const hasRepeated = closeSubgraphCall(scope);
  if (outcome === 'succeeded') closeRetriedCalls(scope);
  passLedgerUp(scope, parent, outcome === 'succeeded' ? undefined : snapshot.seq);
  passWritesUp(scope, parent);
  discardScope(at, scope);
  return { outcome, output, message, usage, hasRepeated };
}
