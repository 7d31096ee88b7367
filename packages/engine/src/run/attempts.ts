import type { Attempt, Json, JsonObject } from '@interlock/shared';
import type { ToolPlan } from '../compile/plan.ts';
import { withInt64AsText } from '../values/int64.ts';
import { NOT_PLAIN, plainCopy } from '../values/plain.ts';
import { valueFault } from '../values/validate.ts';
import { argumentsFault, beginAttempt, endCall, realArgs, targetOf, toolOf, withoutEchoes } from './calls.ts';
import { attempt, failOn, test } from './evaluate.ts';
import { wakeAfter } from './pending.ts';
import type { CallOutcome } from './protocol.ts';
import { SECRET } from './secrets.ts';
import type { Call, CallEnd } from './snapshot.ts';
import type { Visit } from './turn.ts';

/** How an attempt turned out once its result is checked. `broken` is why `emptyWhen` could not be evaluated. */
type Verdict = CallEnd & { broken?: string };

type Given = Omit<Extract<CallOutcome, { port: 'ok' }>, 'port'>;

function checkResult(at: Visit, { tool, emptyWhen }: ToolPlan, given: Given): Verdict {
  const { value, owned, notJson = NOT_PLAIN } = given;
  const result = withInt64AsText(tool.output, owned ? (value as Json) : plainCopy(value));
  const fault = result === undefined ? `result ${notJson}` : valueFault(tool.output, result, 'result');
  if (fault || result === undefined) {
    return { port: tool.effect === 'read' ? 'error' : 'unknown', code: 'invalid_result', message: `The ${fault}.` };
  }
  const empty = emptyWhen && test(at, 'emptyWhen', emptyWhen, { result });
  if (empty?.error !== undefined) return { port: 'error', broken: empty.error };
  return empty?.holds ? { port: 'empty', result } : { port: 'ok', result };
}

function verdictOn(at: Visit, target: ToolPlan, outcome: CallOutcome): Verdict {
  const isRead = target.tool.effect === 'read';
  if (outcome.port === 'ok') return checkResult(at, target, outcome);
  if (outcome.port === 'final')
    return outcome.ends === 'ok' ? checkResult(at, target, outcome) : { port: outcome.ends };
  if (outcome.port === 'timeout') {
    const message = outcome.message ?? `"${target.name}" did not reply within ${target.tool.timeoutMs} ms.`;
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
  if ('message' in outcome && outcome.message) logged.message = withoutEchoes(at, call, outcome.message);
  // A first `push` would leave room for sixteen more, in every event that is kept.
  if (call.attempts.length === 0) call.attempts = [logged];
  else call.attempts.push(logged);
  call.since = undefined;
}

function mayRetry(call: Call, { tool }: ToolPlan, outcome: CallOutcome): boolean {
  if (outcome.port === 'ok' || outcome.port === 'final') return false;
  const made = call.attempts.filter(({ verify }) => verify === call.verifying).length;
  if (made >= tool.retry.attempts) return false;
  // Once the effect may have happened, even a refusal may only mean "still in progress".
  if (call.uncertain && !call.verifying) return tool.idempotent;
  return outcome.port === 'timeout' || (outcome.port === 'error' && outcome.transient === true);
}

function unconfirmed(call: Call, why: string): CallEnd {
  const what = call.uncertain ? 'gave no clear reply' : 'reported success';
  return {
    port: 'unknown',
    code: call.uncertain ? 'timeout' : undefined,
    message: `"${call.tool}" ${what}, and ${why}.`,
  };
}

/** Starts the look-up, or says why the call stays unknown without one. */
function beginVerify(at: Visit, call: Call): CallEnd | undefined {
  const { verifyArgs } = toolOf(at, call);
  if (!verifyArgs) return unconfirmed(call, 'may or may not have taken effect');
  if (at.snapshot.ending) return unconfirmed(call, 'the run ended before it could be looked up');
  const given = { key: call.key, args: realArgs(at, call) };
  const args: JsonObject = {};
  for (const [name, expression] of verifyArgs) {
    const outcome = attempt(at, expression, given);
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

function afterVerify(at: Visit, call: Call, { port, result = null }: Verdict): CallEnd {
  if (port !== 'ok') return unconfirmed(call, port === 'empty' ? 'a look-up did not find it' : 'the look-up failed');
  const held: Json | undefined = at.secrets.values[SECRET.result(call.id)];
  return held === undefined ? checkResult(at, toolOf(at, call), { value: result }) : { port, result: held };
}

/** How the call ends now that no further attempt is due, unless `verify` has to run first. */
function conclude(at: Visit, call: Call, outcome: CallOutcome, verdict: Verdict): Verdict | undefined {
  if (call.verifying) return afterVerify(at, call, verdict);
  if (outcome.port === 'final' || verdict.code === 'invalid_result') return verdict;
  if (verdict.port !== 'ok') return call.uncertain ? beginVerify(at, call) : verdict;
  if (!toolOf(at, call).tool.verify?.always) return verdict;
  call.uncertain = undefined;
  at.secrets.values[SECRET.result(call.id)] = verdict.result ?? null;
  return beginVerify(at, call);
}

/** Takes the outcome of the attempt in flight. Returns the call's end, or undefined where it goes on. */
export function settleAttempt(at: Visit, call: Call, outcome: CallOutcome): CallEnd | undefined {
  const target = targetOf(at, call);
  logAttempt(at, call, outcome);
  if (outcome.port === 'timeout' && target.tool.effect !== 'read') call.uncertain = true;
  if (!at.snapshot.ending && mayRetry(call, target, outcome)) {
    wakeAfter(at, call, (outcome.port === 'error' ? outcome.retryAfterMs : undefined) ?? target.tool.retry.backoffMs);
    return undefined;
  }
  const verdict = conclude(at, call, outcome, verdictOn(at, target, outcome));
  const end = verdict && endCall(at, call, verdict);
  if (verdict?.broken !== undefined && target.emptyWhen) failOn(at, target.emptyWhen, verdict.broken);
  return end;
}

/** Ends a read that is no longer wanted, or a write that is between attempts when its run ends. */
export function abandonCall(at: Visit, call: Call, why: string): void {
  const mayHaveHappened = call.uncertain || call.verifying;
  endCall(at, call, mayHaveHappened ? unconfirmed(call, why) : { port: 'error', message: `Given up: ${why}.` });
}
