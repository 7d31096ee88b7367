import {
  type Actor,
  type EventDefinition,
  type EventOf,
  type Json,
  type JsonObject,
  MASK,
  type Reply,
  type RunEvent,
  type ScriptedCall,
  SERVICE,
} from '@interlock/shared';
import { type GraphPlan, known, type ToolPlan } from '../plan/plan.ts';
import type { CallEffect, ReceiveEffect } from '../run/state/protocol.ts';
import { canonicalJson } from '../values/hash.ts';
import { stateAt } from './explain.ts';
import { hasExample, SCRIPTED } from './script.ts';
import { fits, standIn, unmasked } from './stand-in.ts';

/** The `afterMs` that stands for a reply that never came. */
export const NEVER_MS = 10 * 365 * 86_400_000;

/** What a run did in one visit to a node. `own` has the visit's events, and the ends of the subgraphs that it ran. */
export interface Recording {
  graph: GraphPlan;
  own: RunEvent[];
  all: readonly RunEvent[];
}

function ofType<Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/**
 * Returns the result to script for a call: the recorded one if it is usable, or else a stand-in. Undefined means
 * that the tool's example will do.
 */
export function resultFor(plan: ToolPlan, shown: Json | undefined): Json | undefined {
  const isBlankExample = canonicalJson([shown ?? null, plan.tool.example ?? {}]) === '[{},{}]';
  if (shown !== undefined && shown !== MASK && !isBlankExample && fits(plan.tool.output, shown)) return shown;
  return hasExample(plan) ? undefined : standIn(plan.tool.output);
}

/** The replies to the attempts of a tool node's call, or to those of its `verify`. */
export function attemptReplies({ graph, own }: Recording, effect: CallEffect): Reply[] {
  const [ended] = ofType(own, 'call.ended');
  const [target, verify] = [known(graph.tools, effect.tool), effect.verify === true];
  const retried = ofType(own, 'call.retried');
  if (!ended && retried.length === 0) return [];
  const wasLookedUp = retried.some((retry) => retry.verify);
  // While a call is under way, each retry tells how the attempt before it went.
  const made = ended?.attempts ?? [...new Map(retried.map(({ attempt, after }) => [attempt, after ?? []])).values()];
  const attempts = made.flat().filter((attempt) => Boolean(attempt.verify) === verify);
  const replies = attempts
    // An attempt that a restart cut off is left out if it was sent again, because a simulation has no restarts.
    .filter(({ cutOff }, index) => !cutOff || index === attempts.length - 1)
    .map(({ port, ms: afterMs, message, transient }): Reply => {
      if (port === 'unknown') return { port };
      if (port !== 'ok' && (port !== 'empty' || target.tool.effect === 'read'))
        return { port, message, transient, afterMs };
      const wasValid = ended?.result !== undefined || (wasLookedUp && target.tool.verify?.always);
      if (wasValid) return { port: 'ok', value: resultFor(target, ended?.result), afterMs };
      // No event holds a result that failed validation. Any other invalid result has the same effect.
      const value = [{}, null, ''].find((blank) => !fits(target.tool.output, blank));
      if (value !== undefined) return { port: 'ok', value, afterMs };
      return verify ? { port: 'empty', afterMs } : { port: 'unknown' };
    });
  // An attempt that is in flight, or was abandoned there, has begun, but is not among `attempts`.
  const retries = retried.filter((retry) => Boolean(retry.verify) === verify);
  const wasSent = attempts.length > 0 || ended?.port === 'error';
  const begun = new Set(retries.map(({ attempt }) => attempt)).size + Number(!verify && wasSent);
  return begun > attempts.length ? [...replies, { port: 'unknown' }] : replies;
}

/** Names whoever gave an answer, where that can change a replay. A real person's name is kept out of the scenario. */
function answererOf({ graph, all }: Recording, by: Actor | undefined): string | undefined {
  if (by?.id.startsWith(SCRIPTED)) return by.name;
  if (!by || graph.countedApprovals.size === 0) return undefined;
  if (by.kind === 'service') return SERVICE;
  const ids = all.flatMap((event) =>
    event.type === 'interrupt.approved' || event.type === 'interrupt.closed' ? (event.by?.id ?? []) : [],
  );
  return ids.indexOf(by.id) === ids.lastIndexOf(by.id) ? undefined : `Person ${[...new Set(ids)].indexOf(by.id) + 1}`;
}

export function answerReplies(recording: Recording): Reply[] {
  const { graph, own } = recording;
  const [[opened], [closed]] = [ofType(own, 'interrupt.opened'), ofType(own, 'interrupt.closed')];
  const approvals = ofType(own, 'interrupt.approved');
  if (!opened) return [];
  const given = (event: Pick<EventOf<'interrupt.closed'>, 'at' | 'by' | 'message'>, index: number): Partial<Reply> => ({
    message: event.message,
    // A sandbox without accounts lets its one user past a `notBy`, as a new person.
    by: event.by?.kind === 'local' && opened.interrupt.needsIdentity ? undefined : answererOf(recording, event.by),
    afterMs: event.at - (approvals[index - 1] ?? opened).at,
  });
  const replies = approvals.map((event, index): Reply => ({ port: 'approved', ...given(event, index) }));
  if (!closed) return replies;
  const { port, value } = closed;
  if (port === undefined) return [...replies, { port: 'rejected', afterMs: NEVER_MS }];
  if (port === 'expired') return [...replies, { port }];
  return [...replies, { port, value: value && unmasked(graph, value), ...given(closed, approvals.length) }];
}

/** Returns the value to script for an event: the recorded one if it is usable, or else the example or a stand-in. */
export function eventValueFor({ schema, example }: EventDefinition, shown: Json | undefined): Json {
  return shown !== undefined && shown !== MASK && fits(schema, shown) ? shown : (example ?? standIn(schema));
}

/** The events that were skipped are left out, since the log does not hold their values. */
export function eventReplies({ graph, own }: Recording, { event }: ReceiveEffect): Reply[] {
  const [[opened], [closed]] = [ofType(own, 'receive.opened'), ofType(own, 'receive.closed')];
  if (!opened || !closed) return [];
  if (closed.port !== 'ok') return [{ port: 'expired' }];
  const afterMs = Math.min(closed.at, opened.deadline) - opened.at;
  return [{ port: 'ok', value: eventValueFor(known(graph.events, event), closed.value), afterMs }];
}

export function classifierReplies({ own }: Recording): Reply[] {
  const [left] = ofType(own, 'node.left');
  if (!left) return [{ port: 'unsure', afterMs: NEVER_MS }];
  return [{ port: left.port, message: left.message, afterMs: left.at - (own[0]?.at ?? left.at) }];
}

export function withStandIns(plan: ToolPlan | undefined, args: JsonObject): JsonObject {
  const entries = Object.entries(args).map(([name, value]) => [
    name,
    plan?.secretArgs.has(name) ? standIn(plan.tool.input.properties?.[name] ?? {}) : value,
  ]);
  return Object.fromEntries(entries);
}

/** The calls that a specialist tried in all of its turns, each with how it ended. */
function scriptedCalls({ graph, own }: Recording): ScriptedCall[] {
  const requested = ofType(own, 'model.replied').flatMap(({ calls }) => calls);
  const ends = new Map(ofType(own, 'call.ended').map((ended) => [ended.call, ended]));
  const calls: ScriptedCall[] = [];
  let approved: false | undefined;
  for (const event of own) {
    if (event.type === 'interrupt.closed' && event.port !== 'approved') approved = false;
    // The question before a model's reply was a turn that a person played, and not an approval.
    if (event.type === 'model.replied') approved = undefined;
    const request = requested[calls.length];
    // Reads may end in any order, so calls are matched by their start, which follows the order of the model's request.
    const ended = event.type === 'call.started' ? ends.get(event.call) : undefined;
    if (!request || !(ended || event.type === 'call.denied' || event.type === 'scope.ended')) continue;
    const plan = graph.tools.get(request.tool);
    const value = plan && ended?.port === 'ok' ? resultFor(plan, ended.result) : undefined;
    calls.push({
      tool: request.tool,
      args: withStandIns(plan, request.args),
      port: ended?.port ?? 'ok',
      value,
      approved,
    });
    approved = undefined;
  }
  // A scenario cannot express a malformed call.
  return calls.filter((_call, index) => requested[index]?.fault === undefined);
}

/** Reconstructs a specialist's answer. An event holds a `sum` field's new total, so the old one is subtracted. */
function answerOf({ graph, all }: Recording, left: EventOf<'node.left'>): JsonObject {
  const value = unmasked(graph, { ...left.changed, ...left.appended });
  for (const [name, total] of Object.entries(value)) {
    if (graph.fields.get(name)?.schema.merge === 'sum')
      value[name] = Number(total) - Number(stateAt(all, left.seq - 1, left.scope)[name]);
  }
  return value;
}

export function specialistReplies(recording: Recording): Reply[] {
  const { own } = recording;
  const asked = ofType(own, 'model.requested').at(-1);
  if (!asked) return [];
  const tried = scriptedCalls(recording);
  const calls = tried.length > 0 ? tried : undefined;
  const [left] = ofType(own, 'node.left');
  if (!left) return [{ port: 'failed', afterMs: NEVER_MS, calls }];
  const value = left.port === 'succeeded' ? answerOf(recording, left) : undefined;
  const replied = ofType(own, 'model.replied').find(({ seq }) => seq > asked.seq) ?? left;
  return [{ port: left.port, value, message: left.message, afterMs: replied.at - asked.at, calls }];
}
