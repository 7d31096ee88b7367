import { amountsIn, type CallPort, capitalised, type Json, type JsonObject, MASK } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import { known, type ToolPlan } from '../../plan/plan.ts';
import { withoutEchoes } from '../../values/echoes.ts';
import { canonicalJson } from '../../values/hash.ts';
import { int64Paths } from '../../values/int64.ts';
import { textsIn } from '../../values/plain.ts';
import { secretsIn } from '../../values/secret-parts.ts';
import { type Reader, valueFault } from '../../values/validate.ts';
import { identityOf, keyOf } from '../ledger/keys.ts';
import { removeEntry } from '../ledger/ledger.ts';
import { type CallMatch, enterInLedger } from '../ledger/repeats.ts';
import { closeReservation } from '../ledger/reservations.ts';
import { noteOutcome } from '../rules/requires.ts';
import { toHostTime } from '../state/clock.ts';
import { emit, fail, nextClock, nextSeq, nodePath, scopeName, type Visit } from '../state/context.ts';
import { addPending, removePending, wakeAfter } from '../state/pending.ts';
import { masked, rememberedSecrets, rememberSecrets, SECRET, withSecretsHashed } from '../state/secrets.ts';
import type { Call, CallEnd } from '../state/snapshot.ts';
import { addTally, TALLY } from '../state/tallies.ts';
import { addUsage } from '../state/usage.ts';
import { trackUndoable } from './outstanding.ts';

const LONGEST_MESSAGE = 800;

export const toolOf = ({ graph }: Visit, call: Call): ToolPlan => known(graph.tools, call.tool);

/** Returns the tool that the call's current attempt goes to: the call's own tool, or the look-up of its `verify`. */
export function targetOf(at: Visit, call: Call): ToolPlan {
  const plan = toolOf(at, call);
  return call.verifying && plan.tool.verify ? known(at.graph.tools, plan.tool.verify.tool) : plan;
}

/** Whether a call is still sent once its run is ending. An undo and a `verify` are: the status depends on them. */
export const belongsToEnding = (call: Call): boolean => call.verifying === true || call.undoes !== undefined;

export const attemptId = (call: Call): string => `${call.id}.${call.attempts.length + 1}`;

export const maskedArgs = (plan: ToolPlan, args: JsonObject): JsonObject =>
  plan.secretArgs.size === 0 ? args : masked(args, (name) => plan.secretArgs.has(name));

/** Whether the call may have entries in the run's secrets. Most calls have none, and can skip looking for them. */
const keepsSecrets = ({ secretArgs, tool }: ToolPlan, { verifying, undoes }: Call): boolean =>
  secretArgs.size > 0 || Boolean(verifying || undoes || tool.verify?.always);

export function realArgs(at: Visit, call: Call): JsonObject {
  if (!keepsSecrets(toolOf(at, call), call)) return call.args;
  return (at.secrets.values[SECRET.args(call.id, call.verifying)] as JsonObject | undefined) ?? call.args;
}

/** Lists the secrets that a reply to the call may echo: its own secret arguments, and the secrets of earlier calls. */
function secretsAround(at: Visit, call: Call): Json[] {
  const { secretArgs, tool } = toolOf(at, call);
  if (secretArgs.size === 0) return rememberedSecrets(at);
  return [...secretsIn(tool.input, at.secrets.values[SECRET.args(call.id)]), ...rememberedSecrets(at)];
}

/** Masks and shortens a backend's message. Masking comes first, because half a secret would not be recognised. */
export function shownMessage(at: Visit, call: Call, message: string): string {
  const shown = withoutEchoes(message, secretsAround(at, call));
  return shown.length > LONGEST_MESSAGE ? `${shown.slice(0, LONGEST_MESSAGE)}…` : shown;
}

const holdsMask = (value: Json = null): boolean => textsIn(value).some((text) => text.includes(MASK));

/**
 * Sets `hasMasked` if a secret was masked in a result. It compares the two versions, because a result can have stars of
 * its own, as in a card number.
 */
export function noteMasking({ snapshot }: Visit, received: Json = null, shown: Json = null): void {
  if (shown !== received && holdsMask(shown) && canonicalJson(shown) !== canonicalJson(received))
    snapshot.hasMasked = true;
}

export function argumentsFault({ tool }: ToolPlan, args: JsonObject, reader: Reader = 'person'): string | undefined {
  const fault = valueFault(tool.input, args, reader === 'person' ? 'the arguments' : 'args', reader);
  return fault && `${reader === 'person' ? capitalised(fault) : fault}.`;
}

/** Whether a read is meant to confirm a write: it is a `verify`, or its node `settles` a tool. */
export function isLookUp({ node }: Visit, call: Call): boolean {
  return call.verifying ?? (node.settles.length > 0 && !call.undoes);
}

export function beginAttempt(at: Visit, call: Call): void {
  const target = targetOf(at, call);
  const { connection, operation = target.name, effect, keyFrom, timeoutMs } = target.tool;
  const verify = call.verifying;
  if (call.attempts.length > 0 || verify) {
    const [attempt, after] = [call.attempts.length + 1, call.attempts.at(-1)];
    emit(at, { type: 'call.retried', call: call.id, tool: target.name, attempt, verify, after });
  }
  call.since = at.snapshot.now;
  if (call.watchesSending) call.watchesSending = undefined;
  wakeAfter(at, call, timeoutMs);
  const args = call.undoes && !verify ? call.args : maskedArgs(target, realArgs(at, call));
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
    checksResult: target.tool.output.required?.length ? true : undefined,
    timeoutMs,
    sendBy: call.tooLateAt && toHostTime(at.snapshot, call.tooLateAt),
    verify,
    lookUp: isLookUp(at, call) || undefined,
    undo: call.undoes ? true : undefined,
  });
}

/** Starts a call and returns its id. The caller has already checked the arguments and the rules. */
export function startCall(
  at: Visit,
  plan: ToolPlan,
  args: JsonObject,
  { signature, first, unclear }: CallMatch,
): string {
  if (at.snapshot.hasMasked && plan.tool.effect === 'irreversible' && holdsMask(args))
    fail(
      at,
      `${describeTool(plan.name)} was not called: an argument comes from a reply in which a secret was replaced by ${MASK}.`,
    );
  const id = `c${nextClock(at)}`;
  const hashable = withSecretsHashed(at, args, plan.secretArgs);
  const identity = identityOf(at.scope.id, plan, hashable);
  if (first) removeEntry(first.holder, first.entry);
  const call = addPending<Call>(at, {
    type: 'call',
    id,
    scope: at.scope.id,
    tool: plan.name,
    args: maskedArgs(plan, args),
    key: first?.entry.key ?? keyOf(at, plan, hashable, identity),
    identity,
    signature,
    first: first?.entry,
    unclear,
    firstAttemptAt: first?.entry.firstAttemptAt ?? at.snapshot.now,
    attempts: [],
    timer: undefined,
    since: undefined,
    queued: undefined,
    verifying: undefined,
    uncertain: first && true,
  });
  if (plan.tool.sendWithinMs && !first) call.tooLateAt = at.snapshot.now + plan.tool.sendWithinMs + 1;
  if (plan.secretArgs.size > 0) {
    at.secrets.values[SECRET.args(id)] = args;
    rememberSecrets(at, secretsIn(plan.tool.input, args));
  }
  addUsage(at, { toolCalls: 1 });
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'call.started',
    node: nodePath(at),
    call: id,
    tool: plan.name,
    effect: plan.tool.effect,
    args: call.args,
    amounts: amountsIn(call.args, plan.tool.input.properties, at.plan.graph),
    key: call.key,
    label: plan.tool.effect !== 'read' && at.node.definition.calls === 'tool' ? at.node.source.label : undefined,
    repeat: first && true,
    scope: scopeName(at),
  });
  // A repeat may end without being sent. It continues from a timer that is due at once, so that its node always gets
  // the end through `onCall`.
  if (first || unclear !== undefined) wakeAfter(at, call, 0);
  else beginAttempt(at, call);
  return id;
}

/** Counts a call that ended `ok` or `unknown`. */
function countCall(at: Visit, call: Call, { name, tool }: ToolPlan, port: CallPort): void {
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
  // The key is now used up, so the next equal call that is not a repeat gets a new one. The exception is a plain write
  // that ended `unknown`: the next equal call reuses its key.
  if (call.first || tool.effect === 'read' || (tool.effect === 'write' && port !== 'ok')) return;
  if (scope.agent && tool.effect === 'write') scope.agent.succeeded.push(call.identity);
  else addTally(at, TALLY.usedKeys(call.identity));
}

/** Ends a call, and records it in the history and the ledger. Only `secretResult` in the result is unmasked. */
export function endCall(at: Visit, call: Call, end: CallEnd): CallEnd {
  const plan = toolOf(at, call);
  const { port, code } = end;
  const received = plan.secretResult ? secretsIn(plan.tool.output, end.result) : [];
  const message = end.message && shownMessage(at, call, end.message);
  const result = withoutEchoes(end.result, [...received, ...secretsAround(at, call)]);
  const secretResult = plan.secretResult ? end.result : undefined;
  rememberSecrets(at, received);
  noteMasking(at, end.result, result);
  at.events.push({
    seq: nextSeq(at),
    at: at.snapshot.now,
    type: 'call.ended',
    node: nodePath(at),
    call: call.id,
    tool: call.tool,
    port,
    attempts: call.attempts,
    result: secretResult === undefined ? result : MASK,
    message,
    scope: scopeName(at),
  });
  removePending(at, call);
  closeReservation(at, call, plan, port);
  if (plan.requiredAs.length > 0)
    noteOutcome(at, plan, call, (at.secrets.values[SECRET.args(call.id)] ?? call.args) as JsonObject, port, result);
  const hasUndone = at.plan.hasUndo && trackUndoable(at, call, plan, { ...end, message }, secretsAround(at, call));
  if (keepsSecrets(plan, call)) {
    for (const key of [SECRET.args(call.id), SECRET.args(call.id, true), SECRET.result(call.id)])
      delete at.secrets.values[key];
  }
  if (port === 'ok' || port === 'unknown') {
    countCall(at, call, plan, port);
    // A write that was undone is made anew by a retry, so the call that undid it must be made anew as well.
    if (!hasUndone) enterInLedger(at, call, plan, { port, result: secretResult ?? result });
  }
  return { port, result, secretResult, code, message };
}
