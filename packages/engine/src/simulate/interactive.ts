import {
  callPortSchema,
  type Json,
  type JsonObject,
  OUTCOMES,
  type Reply,
  type RunEvent,
  type Scenario,
  type ScriptedCall,
  type ValueSchema,
} from '@interlock/shared';
import { classifyByExamples } from '../classify/examples.ts';
import { tellsPeopleApart } from '../plan/approvers.ts';
import { known, type Plan } from '../plan/plan.ts';
import { isReminder } from '../run/reminders.ts';
import { lineageOf, scopeOf } from '../run/state/context.ts';
import type { AskEffect, CallEffect } from '../run/state/protocol.ts';
import { callIdOf } from '../run/state/secrets.ts';
import type { Scope, Snapshot } from '../run/state/snapshot.ts';
import { isLimit, isLive } from '../run/state/timers.ts';
import { hasExample, type ReplyRequest, Script, ScriptError, scenarioReplies } from './script.ts';
import { type Circumstances, play, playWith } from './simulate.ts';
import { fits } from './stand-in.ts';

/**
 * The replies under each key, one for each attempt or visit. The last does not repeat. Null stands for a tool's or a
 * classifier's usual reply, and elsewhere for no reply.
 */
export type Replies = Map<string, (Reply | null)[]>;

/** Gives the true reply to a read, if it is known. That reply is used in place of the tool's example. */
export type Reader = (call: CallEffect) => Reply | undefined;

/** Where a result came from that nobody scripted. */
export type ResultSource = 'example' | 'reader';

/** A point at which a simulation needed a reply, with all that the editor needs to ask a person for one. */
export interface ReplySlot {
  type: ReplyRequest['effect']['type'];
  /** The id of the effect that needs the reply. For a question, it is also the interrupt's id. */
  id: string;
  key: string;
  index: number;
  node: string;
  scope: string;
  /** The number of the latest event, and the simulated time, when the reply was needed. */
  seq: number;
  at: number;
  tool?: string;
  /** The event that a `receive` waits for. */
  event?: { name: string; key: string; example?: Json };
  ports: string[];
  /** For each port, the schema of the value that goes with it. */
  schemas: Record<string, ValueSchema>;
  /** The reply that a tool or a classifier gives by default. */
  usual?: Reply;
  /** Where a tool's usual reply comes from. */
  usualSource?: ResultSource;
  /** Whether the run can depend on who answers. */
  takesBy?: boolean;
  /** Why the previous answer to the question was refused, if it was. */
  refusal?: string;
  /** The reply that was given. */
  reply?: Reply;
}

/** How far an interactive simulation has got with the replies given so far. */
export interface SimulationProgress {
  events: RunEvent[];
  slots: ReplySlot[];
  /** For the id of each call whose result was not scripted, where that result came from. */
  sources: Map<string, ResultSource>;
  /** The replies that the run still needs: the one that it stopped for, or else those that it waits for without end. */
  open: ReplySlot[];
  /** When the run would stop waiting for the reply that it stopped for. */
  deadline?: number;
  /** What is wrong with the input, or with the reply that it stopped at. */
  error?: string;
}

function choicesOf(
  plan: Plan,
  { effect, snapshot }: ReplyRequest,
  read: Reply | undefined,
): Pick<ReplySlot, 'tool' | 'takesBy' | 'ports' | 'schemas' | 'usual' | 'usualSource' | 'event'> {
  const scope = scopeOf(snapshot, effect.scope);
  const graph = known(plan.graphs, scope.graph);
  const ports = [...known(graph.nodes, scope.node).ports.keys()];
  switch (effect.type) {
    case 'call': {
      const called = known(graph.tools, effect.tool);
      return {
        tool: effect.tool,
        ports: callPortSchema.options.filter((port) => port !== 'empty' || effect.effect === 'read'),
        schemas: { ok: called.tool.output },
        usual: read ?? (hasExample(called) ? { port: 'ok', value: called.tool.example } : undefined),
        usualSource: read ? 'reader' : 'example',
      };
    }
    case 'ask': {
      const question = snapshot.pending[effect.id];
      return {
        ports,
        schemas: question?.type === 'question' ? question.interrupt.answers : {},
        takesBy: tellsPeopleApart(plan),
      };
    }
    case 'receive': {
      const { schema, example } = known(graph.events, effect.event);
      return { ports, schemas: { ok: schema }, event: { name: effect.event, key: effect.key, example } };
    }
    case 'delay':
      return { ports, schemas: {}, usual: { port: 'next' } };
    case 'model':
      return { ports: [...OUTCOMES], schemas: { succeeded: effect.writes } };
    case 'classify':
      return { ports, schemas: {}, usual: { port: classifyByExamples(effect).port } };
  }
}

/** Returns the earliest of a reply's own timeout and the time limits of the nodes around it. */
function deadlineOf(snapshot: Snapshot, { id, scope }: ReplySlot): number | undefined {
  const around = new Set(lineageOf(snapshot, scopeOf(snapshot, scope)).map((outer) => outer.id));
  const times = snapshot.timers.heap
    .filter((timer) => isLive(snapshot, timer) && !isReminder(snapshot, timer))
    .filter((timer) =>
      isLimit(timer) ? around.has(timer.owner) : timer.type === 'pending' && timer.owner === callIdOf(id),
    )
    .map(({ at }) => at);
  const question = snapshot.pending[id];
  if (question?.type === 'question' && question.interrupt.deadline !== undefined)
    times.push(question.interrupt.deadline);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Asks a reader, whose reply counts only if the tool, as this graph declares it, could give it. */
function replyRead(plan: Plan, snapshot: Snapshot, call: CallEffect, reader: Reader | undefined): Reply | undefined {
  const reply = call.effect === 'read' ? reader?.(call) : undefined;
  if (!reply || reply.port === 'empty') return reply;
  const { tool } = known(known(plan.graphs, scopeOf(snapshot, call.scope).graph).tools, call.tool);
  return reply.port === 'ok' && fits(tool.output, reply.value ?? null) ? reply : undefined;
}

/**
 * Simulates a run until it needs a reply that is not in `replies`, so that a person can be asked for it. With
 * `askAlways` it also stops for a delay, a classifier, and for a tool that has an example or that the `reader` answers.
 */
export function simulateInteractively(
  plan: Plan,
  input: JsonObject,
  replies: Replies,
  askAlways: boolean,
  reader?: Reader,
  circumstances: Circumstances = {},
): SimulationProgress {
  const slots: ReplySlot[] = [];
  const sources: SimulationProgress['sources'] = new Map();
  let run: Snapshot | undefined;
  let isAsking = false;

  /** Completes a successful reply that has no result. One that is left without it gets the tool's example. */
  function withResult<Given extends Reply | ScriptedCall>(given: Given, call: CallEffect, read?: Reply): Given {
    if (given.port !== 'ok' || given.value !== undefined) return given;
    sources.set(callIdOf(call.id), read ? 'reader' : 'example');
    return { ...given, ...read };
  }

  function replyTo(request: ReplyRequest): Reply | undefined {
    const { key, index, effect, snapshot, refusal } = request;
    const { type, id, node, scope } = effect;
    const { seq, now: at } = snapshot;
    const reply = replies.get(key)?.[index];
    const read = effect.type === 'call' ? replyRead(plan, snapshot, effect, reader) : undefined;
    const slot: ReplySlot = { type, id, key, index, node, scope, seq, at, refusal, ...choicesOf(plan, request, read) };
    run = snapshot;
    slots.push({ ...slot, reply: reply ?? undefined });
    // Nobody is asked about a wait that is cancelled as soon as it begins.
    const isCancelled = at === circumstances.cancelAfterMs && ['ask', 'receive', 'delay'].includes(type);
    isAsking = reply === undefined && !isCancelled && (askAlways || !slot.usual);
    if (isAsking) throw new ScriptError();
    if (effect.type !== 'call' || !slot.usual) return reply ?? undefined;
    // Someone who has chosen `ok` is not overruled by a reader that finds nothing.
    return withResult(reply ?? { port: 'ok' }, effect, reply && read?.port !== 'ok' ? undefined : read);
  }

  class ScriptWithResults extends Script {
    protected override scriptedCall(scope: Scope, effect: CallEffect | AskEffect): ScriptedCall | undefined {
      const call = super.scriptedCall(scope, effect);
      if (!call || effect.type !== 'call') return call;
      return withResult(call, effect, effect.verify ? undefined : replyRead(plan, this.snapshot, effect, reader));
    }
  }

  const played = playWith(plan, input, (snapshot) => new ScriptWithResults(plan, snapshot, replyTo), circumstances);
  const { events, error, stoppedIn } = played;
  const stoppedAt = slots.findLast(({ scope }) => scope === stoppedIn);
  if (!run || !stoppedAt) {
    // A question that takes several answers has a slot for each, and only the last is open.
    const latest = [...new Map(slots.map((slot) => [slot.id, slot])).values()];
    return { events, slots, sources, error, open: latest.filter(({ id }) => run?.pending[id]) };
  }
  return {
    events,
    slots,
    sources,
    open: [stoppedAt],
    deadline: deadlineOf(run, stoppedAt),
    error: isAsking ? undefined : error,
  };
}

/** Converts a scenario's replies to `Replies` that give the same run, by writing out repeated and missing replies. */
export function repliesUsed(plan: Plan, scenario: Scenario): Replies {
  const replies: Replies = new Map(Object.entries(scenario.replies ?? {}).map(([key, list]) => [key, [...list]]));
  const scripted = scenarioReplies(scenario.replies);
  play(
    plan,
    scenario.input,
    (request) => {
      const reply = scripted(request);
      const list = replies.get(request.key) ?? [];
      list[request.index] = reply ?? null;
      replies.set(request.key, list);
      return reply;
    },
    scenario,
  );
  return replies;
}
