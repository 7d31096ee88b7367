import { amountsIn, isFinal } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import type { Plan } from '../plan/plan.ts';
import { metered, workDone } from '../values/work.ts';
import { noteStarter, peopleBehind, whyMayNotAnswer, whyNeedsIdentity } from './answerers.ts';
import { behaviourAt } from './behaviour.ts';
import { continueCall, endAttempt, maySend } from './calls/attempts.ts';
import { attemptId } from './calls/calls.ts';
import { isTooLate, UNSENT } from './calls/lateness.ts';
import { skipDelay } from './delays.ts';
import { beginEnding, continueEnding } from './ending.ts';
import { readInput } from './input.ts';
import { addToQuorum, checkAnswer, closeQuestion, playedReply, type ValidAnswer } from './questions.ts';
import { expireReceive, offerEvent } from './receives.ts';
import { remind } from './reminders.ts';
import { chargeClassifier, isPastDeadline, openBudget } from './scopes/caller-budget.ts';
import { toRunTime, wakeAtOf } from './state/clock.ts';
import { Halt, nextSeq, type StepContext, scopeOf, type Visit, visitOf } from './state/context.ts';
import { initialiseState, isSecretField, publicState } from './state/fields.ts';
import { isInFlight, openStatus, removePending } from './state/pending.ts';
import type { CallOutcome, Effect, Input, Rejection, Step } from './state/protocol.ts';
import { callIdOf, masked } from './state/secrets.ts';
import { addEventSizes } from './state/size.ts';
import {
  type Call,
  type CallEnd,
  createScope,
  type Ending,
  type ModelRequest,
  type Pending,
  type Question,
  type Run,
  type Timer,
} from './state/snapshot.ts';
import { clearTimer, nextTimer } from './state/timers.ts';
import { addUsage } from './state/usage.ts';
import { afterUndo, begin, closeDropped, drop, startWork, stopFork, stopWaiting, walk } from './walk.ts';

const visitFor = (context: StepContext, pending: Pending): Visit =>
  visitOf(context, scopeOf(context.snapshot, pending.scope));

function start(context: StepContext, request: Extract<Input, { type: 'start' }>): Rejection | undefined {
  const { input: given, budget, by, played, epoch } = request;
  const { plan, snapshot } = context;
  if (snapshot.seq > 0) return { code: 'not-open', message: 'The run has already started.' };
  const read = readInput(plan, given);
  if ('faults' in read) return { code: 'invalid-input', message: read.faults.join(' ') };
  const { input } = read;
  const scope = createScope('', 'run', undefined, [], { graph: '', prefix: '', node: plan.root.start });
  snapshot.scopes[''] = scope;
  snapshot.startedAt = snapshot.now;
  if (by) noteStarter(snapshot, by);
  if (request.onBehalfOf) snapshot.onBehalfOf = request.onBehalfOf;
  if (played) snapshot.played = played;
  if (epoch !== undefined) snapshot.epoch = epoch;
  snapshot.calls = { ...plan.noCalls };
  const at = visitOf(context, scope);
  if (budget) openBudget(at, budget);
  initialiseState(at, input);
  const shown = masked(input, isSecretField(plan.root));
  context.events.push({
    seq: nextSeq(context),
    at: snapshot.now,
    type: 'run.started',
    input: shown,
    amounts: amountsIn(shown, plan.graph.state, plan.graph),
    state: publicState(scope),
  });
  begin(at);
  return undefined;
}

function onCallEnd(at: Visit, call: Call, end: CallEnd | undefined): void {
  if (!end || at.snapshot.ending) return;
  const move = call.undoes ? undefined : behaviourAt(at).onCall?.(at, end, call);
  if (call.undoes) afterUndo(at);
  else if (!move && at.scope.dropped) closeDropped(at);
  else walk(at, move);
}

function onCallOutcome(at: Visit, call: Call, outcome: CallOutcome): void {
  onCallEnd(at, call, endAttempt(at, call, outcome));
}

/** Records that a queued attempt is being sent. Returns false if it must not be sent after all. */
function onSent(at: Visit, call: Call): boolean {
  if (!maySend(at, call) || isTooLate(at.snapshot, call)) {
    at.effects.push({ type: 'abort', id: attemptId(call) });
    onCallOutcome(
      at,
      call,
      call.tooLateAt ? UNSENT : { port: 'error', message: 'Not sent: the backend may have forgotten the key.' },
    );
    return false;
  }
  if (call.watchesSending) clearTimer(at.snapshot, 'pending', call);
  call.queued = undefined;
  call.since = at.snapshot.now;
  return true;
}

function onAnswer(at: Visit, question: Question, answer: ValidAnswer): void {
  closeQuestion(at, question, answer);
  const behaviour = behaviourAt(at);
  walk(at, question.interrupt.turn ? behaviour.onModel?.(at, playedReply(answer)) : behaviour.onAnswer?.(at, answer));
}

function takeAnswer(at: Visit, question: Question, input: Extract<Input, { type: 'answer' }>): Rejection | undefined {
  const { by, live } = input;
  const refusal =
    (live && whyNeedsIdentity(by, question)) || (by && whyMayNotAnswer(by, at.snapshot, question, input.answer.port));
  if (refusal) return { code: 'not-allowed', message: refusal };
  const checked = checkAnswer(at, question, input.answer);
  if (typeof checked === 'string') return { code: 'invalid-answer', message: checked };
  const answer = {
    ...checked,
    by,
    people: [...(question.people ?? []), ...peopleBehind(at.snapshot, question, by, live)],
  };
  if (!addToQuorum(at, question, answer)) onAnswer(at, question, answer);
  return undefined;
}

function requestAgain(at: Visit, pending: ModelRequest): void {
  if (pending.type === 'classify') chargeClassifier(at, pending);
  removePending(at, pending);
  walk(at, behaviourAt(at).onRequestAgain?.(at));
}

/** Handles the timer of a pending item, which is a timeout, or the end of a backoff or a delay. */
function onPendingTimer(at: Visit, pending: Pending): void {
  if (pending.type === 'question' && pending.reminder) remind(at, pending, pending.reminder);
  else if (pending.type === 'question') {
    at.effects.push({ type: 'abort', id: pending.id });
    onAnswer(at, pending, { port: 'expired', value: {} });
  } else if (pending.type === 'receive') walk(at, expireReceive(at, pending));
  else if (pending.type === 'delay') {
    removePending(at, pending);
    walk(at, { port: 'next' });
  } else if (pending.type !== 'call') requestAgain(at, pending);
  else if (pending.since === undefined) onCallEnd(at, pending, continueCall(at, pending));
  // If an attempt is not marked as queued, only its sender knows whether it left in time, and will say so.
  else if (!pending.watchesSending || pending.queued) {
    at.effects.push({ type: 'abort', id: attemptId(pending) });
    onCallOutcome(at, pending, pending.watchesSending ? UNSENT : { port: 'timeout' });
  }
}

function onTimeLimit(at: Visit): void {
  const { fork, agent } = at.scope;
  if (fork) stopFork(at, fork, 'the fan-out timed out');
  else if (agent) {
    agent.outOfTime = true;
    if (stopWaiting(at, 'its time was up')) walk(at, behaviourAt(at).onOutOfTime?.(at));
  }
}

function fire(context: StepContext, { type, owner }: Timer): void {
  const { snapshot } = context;
  const pending = type === 'pending' ? snapshot.pending[owner] : undefined;
  const at = visitOf(context, scopeOf(snapshot, pending?.scope ?? owner));
  clearTimer(snapshot, type, pending ?? at.scope);
  if (pending) onPendingTimer(at, pending);
  else if (type === 'start') startWork(at);
  else if (type === 'limit') onTimeLimit(at);
  else drop(at, 'its time was up');
}

function recover(context: StepContext): void {
  const { snapshot } = context;
  const cutOff = Object.values(snapshot.pending).filter(isInFlight);
  for (const pending of cutOff) {
    if (snapshot.pending[pending.id] !== pending) continue;
    const at = visitFor(context, pending);
    catchingHalt(context, () => {
      if (pending.type !== 'call') requestAgain(at, pending);
      else if (pending.queued) {
        pending.queued = undefined;
        onCallEnd(at, pending, continueCall(at, pending));
      } else
        onCallOutcome(at, pending, { port: 'timeout', cutOff: true, message: 'The call was cut off by a restart.' });
    });
  }
}

/** Applies a reply to an effect. A late reply is ignored, but a late `answer` or `sent` is rejected. */
function applyReply(context: StepContext, input: Extract<Input, { id: string }>): Rejection | undefined {
  const id = callIdOf(input.id);
  // Comparing the id rules out inherited properties, such as `constructor`.
  const found = context.snapshot.pending[id];
  const pending = found?.id === id ? found : undefined;
  if (input.type === 'answer' && (pending?.type !== 'question' || id !== input.id)) {
    return {
      code: 'not-open',
      message: 'This question is not open: it has been answered, has expired, or its run is over.',
    };
  }
  if (input.type === 'sent') {
    const isQueued = pending?.type === 'call' && pending.queued && input.id === attemptId(pending);
    if (isQueued && onSent(visitFor(context, pending), pending)) return undefined;
    return { code: 'not-open', message: `The run no longer waits for the attempt "${input.id}".` };
  }
  if (!pending) return undefined;
  const at = visitFor(context, pending);
  if (input.type === 'answer' && pending.type === 'question') {
    return takeAnswer(at, pending, input);
  } else if (input.type === 'called' && pending.type === 'call') {
    if (pending.since !== undefined && input.id === attemptId(pending)) onCallOutcome(at, pending, input.outcome);
  } else if (input.type === 'event' && pending.type === 'receive') {
    walk(at, offerEvent(at, pending, input.event));
  } else if (input.type === 'modelled' && pending.type === 'model') {
    removePending(at, pending);
    walk(at, behaviourAt(at).onModel?.(at, input.reply));
  } else if (input.type === 'classified' && pending.type === 'classify') {
    removePending(at, pending);
    chargeClassifier(at, pending, input.usage);
    addUsage(at, input.usage ?? {});
    walk(at, { port: at.node.ports.has(input.port) ? input.port : 'unsure', message: input.message });
  }
  return undefined;
}

function endRun(context: StepContext, ending: Ending): void {
  beginEnding(context, scopeOf(context.snapshot, ''), ending);
}

/** Runs part of a step, and begins the run's ending if that part throws `Halt`. */
function catchingHalt<Result>(context: StepContext, part: () => Result): Result | undefined {
  try {
    return part();
  } catch (thrown) {
    if (!(thrown instanceof Halt)) throw thrown;
    endRun(context, thrown.ending);
    return undefined;
  }
}

/** Fires the next timer if it is due before `time`, or with `orAt` at that time. Returns whether it fired one. */
function fireNext(context: StepContext, time: number, orAt: boolean): boolean {
  const timer = nextTimer(context.snapshot);
  if (!timer || timer.at > time || (timer.at === time && !orAt)) return false;
  catchingHalt(context, () => fire(context, timer));
  return true;
}

function applyInput(context: StepContext, input: Input): Rejection | undefined {
  const { snapshot } = context;
  // A cancel, a missed deadline and a crash are handled before overdue timers. After the first two, no timer may start
  // a call. A crash happened before the timeouts that fell due while the process was down.
  if (input.type === 'cancel') endRun(context, { status: 'cancelled' });
  if (isPastDeadline(snapshot))
    catchingHalt(context, () => drop(visitOf(context, scopeOf(snapshot, '')), 'its time was up'));
  if (input.type === 'recover') recover(context);
  const arrivedAt =
    input.arrivedAt === undefined ? snapshot.now : Math.min(snapshot.now, toRunTime(snapshot, input.arrivedAt));
  while (fireNext(context, arrivedAt, false));
  if (input.type === 'tick') fireNext(context, snapshot.now, true);
  if (input.type === 'skip') return skipDelay(context, input.delay, input.by);
  if (input.type === 'start') return catchingHalt(context, () => start(context, input));
  return 'id' in input ? catchingHalt(context, () => applyReply(context, input)) : undefined;
}

/** Leaves out the effects that were both requested and aborted within one step. */
function withoutAborted(effects: Effect[]): Effect[] {
  if (effects.length < 2 || !effects.some(({ type }) => type === 'abort')) return effects;
  const aborted = new Set(effects.filter(({ type }) => type === 'abort').map(({ id }) => id));
  return effects.filter(({ type, id }) => type === 'abort' || !aborted.has(id));
}

/** `advance` pauses after this much work, so that a large batch takes many short steps and stays within the limit. */
const WORK_BEFORE_PAUSE = WORK_LIMITS.step / 5;

/**
 * Whether the run only goes on to a branch or a subgraph visit, having waited for nothing. Its clock then stands still
 * however late the step comes, and even if a stray reply brings it, because proofs about time rely on that.
 */
function standsStill({ graphs }: Plan, snapshot: Run['snapshot'], { type }: Input): boolean {
  if (type === 'cancel' || nextTimer(snapshot)?.type !== 'start') return false;
  for (const graph of graphs.values())
    if (graph.readsClock) return snapshot.busy === 0 && Object.keys(snapshot.pending).length === 0;
  return false;
}

function runStep(plan: Plan, run: Run, input: Input, thenAllThatIsDue: boolean): Step {
  const { snapshot, secrets, quotas } = run;
  const context: StepContext = { plan, snapshot, secrets, quotas, events: [], effects: [] };
  const wasOver = isFinal(snapshot.status);
  if (!wasOver && !standsStill(plan, snapshot, input))
    snapshot.now = Math.max(snapshot.now, toRunTime(snapshot, input.now));
  const pauseAt = workDone() + WORK_BEFORE_PAUSE;
  const rejection = applyInput(context, input);
  while (thenAllThatIsDue && workDone() < pauseAt && fireNext(context, snapshot.now, true));
  if (!wasOver) {
    continueEnding(context);
    addEventSizes(context);
  }
  if (!isFinal(snapshot.status)) snapshot.status = openStatus(snapshot, nextTimer(snapshot)?.at ?? null);
  const wakeAt = wakeAtOf(snapshot);
  return { run, events: context.events, effects: withoutAborted(context.effects), wakeAt, rejection };
}

/**
 * Applies one input to a run, and moves the branch that it concerns until that waits or ends. This is the whole engine:
 * it does no I/O and reads no clock. It changes `run` in place. Other branches may be due afterwards: see `advance`.
 */
export function step(plan: Plan, run: Run, input: Input): Step {
  return metered(WORK_LIMITS.step, () => runStep(plan, run, input, false));
}

/** Does a `step`, and then everything else that is due at the same instant. If it pauses early, `wakeAt` is now. */
export function advance(plan: Plan, run: Run, input: Input): Step {
  return metered(WORK_LIMITS.step, () => runStep(plan, run, input, true));
}
