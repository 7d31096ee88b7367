import { type JsonObject, MASK } from '@interlock/shared';
import { known, type ToolPlan } from '../compile/plan.ts';
import { int64Paths } from '../values/int64.ts';
import { valueFault } from '../values/validate.ts';
import { identityOf, keyOf } from './keys.ts';
import { hold, release, wakeAfter } from './pending.ts';
import { masked, SECRET, scrubbed, sealed } from './secrets.ts';
import type { Call, CallEnd } from './snapshot.ts';
import { addTally, TALLY } from './tally.ts';
import { emit, nextClock, nextSeq, nodePath, scopeName, type Visit } from './turn.ts';
import { account } from './usage.ts';

export const toolOf = ({ graph }: Visit, call: Call): ToolPlan => known(graph.tools, call.tool);

/** The tool that the call's current attempt goes to. */
export function targetOf(at: Visit, call: Call): ToolPlan {
  const plan = toolOf(at, call);
  return call.verifying && plan.tool.verify ? known(at.graph.tools, plan.tool.verify.tool) : plan;
}

export const attemptId = (call: Call): string => `${call.id}.${call.attempts.length + 1}`;

export const maskedArgs = (plan: ToolPlan, args: JsonObject): JsonObject =>
  plan.secretArgs.size === 0 ? args : masked(args, (name) => plan.secretArgs.has(name));

/** Whether the call may keep anything in the run's secrets. Most keep nothing, and need not look. */
const keepsSecrets = ({ secretArgs, tool }: ToolPlan, { verifying }: Call): boolean =>
  secretArgs.size > 0 || Boolean(verifying || tool.verify?.always);

export function realArgs(at: Visit, call: Call): JsonObject {
  if (!keepsSecrets(toolOf(at, call), call)) return call.args;
  return (at.secrets.values[SECRET.args(call.id, call.verifying)] as JsonObject | undefined) ?? call.args;
}

/** Hides the call's secret arguments wherever a backend has echoed them. */
export function withoutEchoes<Value extends CallEnd['result']>(at: Visit, call: Call, value: Value): Value {
  const { secretArgs } = toolOf(at, call);
  if (secretArgs.size === 0) return value;
  const args = (at.secrets.values[SECRET.args(call.id)] ?? {}) as JsonObject;
  return scrubbed(
    value,
    [...secretArgs].flatMap((name) => (args[name] === undefined ? [] : [args[name]])),
  );
}

export function argumentsFault({ tool }: ToolPlan, args: JsonObject): string | undefined {
  const fault = valueFault(tool.input, args, 'args');
  return fault && `${fault}.`;
}

export function beginAttempt(at: Visit, call: Call): void {
  const target = targetOf(at, call);
  const { connection, operation = target.name, effect, keyFrom, timeoutMs } = target.tool;
  const verify = call.verifying;
  if (call.attempts.length > 0) {
    emit(at, { type: 'call.retried', call: call.id, tool: target.name, attempt: call.attempts.length + 1, verify });
  }
  call.since = at.snapshot.now;
  wakeAfter(at, call, timeoutMs);
  const args = maskedArgs(target, realArgs(at, call));
  at.effects.push({
    type: 'call',
    id: attemptId(call),
    node: nodePath(at),
    scope: at.scope.id,
    tool: target.name,
    connection,
    operation,
    effect,
    args,
    int64: int64Paths(target.tool.input, realArgs(at, call)),
    key: call.key,
    sharedKey: keyFrom.length > 0 || undefined,
    timeoutMs,
    verify,
  });
}

/** Records the intent, asks for the first attempt and gives the call's id. Arguments and rules have been checked. */
export function startCall(at: Visit, plan: ToolPlan, args: JsonObject): string {
  const id = `c${nextClock(at)}`;
  const hashable = sealed(at, args, plan.secretArgs);
  const identity = identityOf(at, plan, hashable);
  const call = hold<Call>(at, {
    type: 'call',
    id,
    scope: at.scope.id,
    tool: plan.name,
    args: maskedArgs(plan, args),
    key: keyOf(at, plan, hashable, identity),
    identity,
    satisfies: plan.requiredAs.map((same) => TALLY.satisfied(at, plan.name, same, args)),
    attempts: [],
    timer: undefined,
    since: undefined,
    verifying: undefined,
    uncertain: undefined,
  });
  if (plan.secretArgs.size > 0) at.secrets.values[SECRET.args(id)] = args;
  account(at, { toolCalls: 1 });
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'call.started',
    node: nodePath(at),
    call: id,
    tool: plan.name,
    effect: plan.tool.effect,
    args: call.args,
    key: call.key,
    scope: scopeName(at),
  });
  beginAttempt(at, call);
  return id;
}

function recordEffect(at: Visit, call: Call, { name, tool }: ToolPlan, port: 'ok' | 'unknown'): void {
  const { snapshot, scope } = at;
  if (at.graph.countedTools.has(name)) {
    addTally(at, TALLY.calls(name));
    if (port === 'unknown') addTally(at, TALLY.doubtful(name));
  }
  if (scope.graph === '') snapshot.calls[name] = (snapshot.calls[name] ?? 0) + 1;
  if (tool.effect === 'irreversible') {
    scope.history.spent[name] = nextClock(at);
    for (const around of at.lineage) around.irreversible = true;
  }
  if (port !== 'ok') return;
  for (const key of call.satisfies) addTally(at, key);
  // A read's key is never sent, and counting reads would make the snapshot grow with every one.
  if (tool.effect === 'read') return;
  if (scope.agent) scope.agent.succeeded.push(call.identity);
  else addTally(at, TALLY.succeeded(call.identity));
}

/** Closes a call and enters it in the history. The end that it returns has no secret in its message. */
export function endCall(at: Visit, call: Call, end: CallEnd): CallEnd {
  const plan = toolOf(at, call);
  const { port } = end;
  const message = withoutEchoes(at, call, end.message);
  const result = end.result !== undefined && plan.secretResult ? MASK : withoutEchoes(at, call, end.result);
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'call.ended',
    node: nodePath(at),
    call: call.id,
    tool: call.tool,
    port,
    attempts: call.attempts,
    result,
    message,
    scope: scopeName(at),
  });
  release(at, call);
  if (keepsSecrets(plan, call)) {
    for (const key of [SECRET.args(call.id), SECRET.args(call.id, true), SECRET.result(call.id)])
      delete at.secrets.values[key];
  }
  if (port === 'ok' || port === 'unknown') recordEffect(at, call, plan, port);
  return { port, result: end.result, code: end.code, message };
}
