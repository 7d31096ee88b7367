import { type Attempt, capitalised, duration, type Json, type JsonObject } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import type { ToolPlan } from '../../plan/plan.ts';
import { withInt64AsText } from '../../values/int64.ts';
import { givesNothing } from '../../values/nothing.ts';
import { NOT_PLAIN, plainCopy } from '../../values/plain.ts';
import { valueFault } from '../../values/validate.ts';
import { canSpend } from '../../values/work.ts';
import { endWithoutSending } from '../ledger/repeats.ts';
import { failOn, testCondition, tryEvaluate } from '../rules/evaluate.ts';
import type { Visit } from '../state/context.ts';
import { wakeAfter } from '../state/pending.ts';
import type { CallOutcome } from '../state/protocol.ts';
import { SECRET } from '../state/secrets.ts';
import type { Call, CallEnd } from '../state/snapshot.ts';
import {
  argumentsFault,
  beginAttempt,
  belongsToEnding,
  endCall,
  isLookUp,
  realArgs,
  shownMessage,
  targetOf,
  toolOf,
} from './calls.ts';
import { lateEnd } from './lateness.ts';

/** How many times a call is sent again, without using up an attempt, after a restart has cut it off. */
const FREE_RESENDS = 3;

/** The outcome of an attempt after its result is validated. `broken` says why `emptyWhen` could not be evaluated. */
type CheckedOutcome = CallEnd & { broken?: string };

type Given = Omit<Extract<CallOutcome, { port: 'ok' }>, 'port'>;

function checkResult(at: Visit, call: Call, { tool, emptyWhen }: ToolPlan, given: Given): CheckedOutcome {
  const { value, owned, notJson = NOT_PLAIN } = given;
  const result = withInt64AsText(tool.output, owned ? (value as Json) : plainCopy(value));
  const fault = result === undefined ? `the result ${notJson}` : valueFault(tool.output, result, 'the result');
  if (fault || result === undefined) {
    return {
      port: tool.effect === 'read' ? 'error' : 'unknown',
      code: 'invalid_result',
      message: `${capitalised(fault ?? '')}.`,
    };
  }
  const empty = emptyWhen && testCondition(at, 'emptyWhen', emptyWhen, { result });
  if (empty?.error !== undefined) return { port: 'error', broken: shownMessage(at, call, empty.error) };
  const isEmpty = empty ? empty.holds : tool.effect === 'read' && isLookUp(at, call) && givesNothing(result);
  return { port: isEmpty ? 'empty' : 'ok', result };
}

function checkOutcome(at: Visit, call: Call, outcome: CallOutcome): CheckedOutcome {
  if (outcome.port === 'final') {
    if (outcome.ends === 'ok') return checkResult(at, call, toolOf(at, call), outcome);
    return { port: call.uncertain ? 'unknown' : outcome.ends };
  }
  const target = targetOf(at, call);
  const isRead = target.tool.effect === 'read';
  if (outcome.port === 'ok') return checkResult(at, call, target, outcome);
  if (outcome.port === 'timeout') {
    const message =
      outcome.message ?? `${describeTool(target.name)} did not reply within ${duration(target.tool.timeoutMs)}.`;
    return { port: isRead ? 'error' : 'unknown', code: 'timeout', message };
  }
  if (outcome.port === 'empty' && !isRead)
    return { port: 'unknown', code: 'invalid_result', message: 'Only a read tool can be empty.' };
  return { port: outcome.port, message: outcome.message };
}

function logAttempt(at: Visit, call: Call, outcome: CallOutcome): void {
  const port = outcome.port === 'final' ? outcome.ends : outcome.port === 'timeout' ? 'unknown' : outcome.port;
  const logged: Attempt = { port, ms: at.snapshot.now - (call.since ?? at.snapshot.now) };
  if (call.verifying) logged.verify = true;
  if (outcome.port === 'error' && outcome.transient) logged.transient = true;
  if (outcome.port === 'timeout' && outcome.cutOff) logged.cutOff = true;
  if ('message' in outcome && outcome.message) logged.message = shownMessage(at, call, outcome.message);
  // A literal takes less memory than a first `push`, which reserves 17 slots, and this list is kept in an event.
  if (call.attempts.length === 0) call.attempts = [logged];
  else call.attempts.push(logged);
  call.since = undefined;
  call.queued = undefined;
}

/**
 * Whether the call's next attempt may be sent. A write that may have happened already is sent again only while the
 * backend can be trusted to recognise its key.
 */
export function maySend(at: Visit, call: Call): boolean {
  const { now, ending } = at.snapshot;
  const { idempotent, idempotentForMs } = toolOf(at, call).tool;
  if (ending && !belongsToEnding(call)) return false;
  return call.verifying || !call.uncertain || (idempotent && now - call.firstAttemptAt < idempotentForMs);
}

/** Returns how long to wait before the next attempt, or undefined if the call is not to be retried. */
function retryDelay(at: Visit, call: Call, outcome: CallOutcome): number | undefined {
  if (outcome.port === 'ok' || outcome.port === 'final' || !maySend(at, call)) return undefined;
  const { attempts, backoffMs } = targetOf(at, call).tool.retry;
  canSpend(3 * call.attempts.length);
  const made = call.attempts.filter(({ verify }) => verify === call.verifying);
  const cutOff = made.filter((one) => one.cutOff).length;
  if (outcome.port === 'timeout' && outcome.cutOff && cutOff <= FREE_RESENDS) return 0;
  if (made.length - Math.min(cutOff, FREE_RESENDS) >= attempts) return undefined;
  // Once the write may have happened, any reply but `ok` is retried: even a refusal may only mean "still in progress".
  const mayPass = outcome.port === 'timeout' || (outcome.port === 'error' && outcome.transient);
  if (!mayPass && (call.verifying || !call.uncertain)) return undefined;
  return (outcome.port === 'error' ? outcome.retryAfterMs : undefined) ?? backoffMs;
}

function unconfirmed({ tool, uncertain, first, attempts }: Call, why: string): CallEnd {
  const wasSent = !first || attempts.some(({ verify }) => !verify);
  const unclear = wasSent ? 'gave no clear reply' : 'gave no clear reply before, so it was not sent again';
  return {
    port: 'unknown',
    code: uncertain ? 'timeout' : undefined,
    message: `${describeTool(tool)} ${uncertain ? unclear : 'reported success'}, and ${why}.`,
  };
}

/** Starts the tool's `verify` look-up. If none can be made, returns an `unknown` end that says why. */
function beginVerify(at: Visit, call: Call): CallEnd | undefined {
  const { verifyArgs } = toolOf(at, call);
  if (!verifyArgs) return unconfirmed(call, 'may or may not have taken effect');
  const given = { key: call.key, args: realArgs(at, call) };
  const args: JsonObject = {};
  for (const [name, expression] of verifyArgs) {
    const outcome = tryEvaluate(at, expression, given);
    if ('error' in outcome) return unconfirmed(call, `it could not be looked up: ${outcome.error}`);
    args[name] = outcome.value;
  }
  call.verifying = true;
  const fault = argumentsFault(targetOf(at, call), args);
  if (fault) return unconfirmed(call, `it could not be looked up: ${fault.slice(0, -1)}`);
  at.secrets.values[SECRET.args(call.id, true)] = args;
  beginAttempt(at, call);
  return undefined;
}

function afterVerify(at: Visit, call: Call, { port, result = null }: CheckedOutcome): CallEnd {
  if (port !== 'ok') return unconfirmed(call, port === 'empty' ? 'a look-up did not find it' : 'the look-up failed');
  const held: Json | undefined = at.secrets.values[SECRET.result(call.id)];
  return held === undefined ? checkResult(at, call, toolOf(at, call), { value: result }) : { port, result: held };
}

/** Decides how a call ends after its last attempt. Returns undefined if it has started `verify` instead. */
function conclude(at: Visit, call: Call, outcome: CallOutcome, checked: CheckedOutcome): CheckedOutcome | undefined {
  if (outcome.port === 'final') return checked;
  if (call.verifying) return afterVerify(at, call, checked);
  if (checked.port !== 'ok') return call.uncertain ? beginVerify(at, call) : checked;
  if (!toolOf(at, call).tool.verify?.always) return checked;
  call.uncertain = undefined;
  at.secrets.values[SECRET.result(call.id)] = checked.result ?? null;
  return beginVerify(at, call);
}

/** Records the outcome of the attempt in flight. Returns the call's end, unless a retry or a look-up follows. */
export function endAttempt(at: Visit, call: Call, outcome: CallOutcome): CallEnd | undefined {
  const target = targetOf(at, call);
  logAttempt(at, call, outcome);
  if (call.tooLateAt && !(outcome.port === 'error' && outcome.unsent)) call.tooLateAt = undefined;
  const late = lateEnd(at, call);
  if (late) return endCall(at, call, late);
  if (outcome.port === 'timeout' && target.tool.effect !== 'read') call.uncertain = true;
  const delay = retryDelay(at, call, outcome);
  if (delay !== undefined) {
    wakeAfter(at, call, Math.min(delay, (call.tooLateAt ?? Infinity) - at.snapshot.now));
    return undefined;
  }
  const checked = conclude(at, call, outcome, checkOutcome(at, call, outcome));
  const end = checked && endCall(at, call, checked);
  if (checked?.broken !== undefined && target.emptyWhen) failOn(at, target.emptyWhen, checked.broken);
  return end;
}

/** Continues a call that has no attempt in flight. Returns its end, unless an attempt or a look-up begins. */
export function continueCall(at: Visit, call: Call): CallEnd | undefined {
  let end = endWithoutSending(at, call) ?? lateEnd(at, call);
  if (!end && maySend(at, call)) beginAttempt(at, call);
  else end ??= call.uncertain ? beginVerify(at, call) : { port: 'error', message: 'Given up: the run ended.' };
  return end && endCall(at, call, end);
}
