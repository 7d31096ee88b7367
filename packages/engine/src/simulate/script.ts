import {
  type Answer,
  type Caller,
  callPortSchema,
  type Json,
  outcomeSchema,
  quoted,
  type Reply,
  type ScriptedCall,
  SERVICE,
  spaced,
} from '@interlock/shared';
import { classifyByExamples } from '../classify/examples.ts';
import { describeNodeAt } from '../naming/names.ts';
import { chooseAmong } from '../plan/compile-context.ts';
import { known, type Plan, type ToolPlan } from '../plan/plan.ts';
import { scopeOf } from '../run/state/context.ts';
import type {
  AbortEffect,
  AskEffect,
  CallEffect,
  CallOutcome,
  ClassifyEffect,
  Effect,
  ModelEffect,
  ReceiveEffect,
  UntimedInput,
} from '../run/state/protocol.ts';
import { callIdOf } from '../run/state/secrets.ts';
import type { Question, Scope, Snapshot } from '../run/state/snapshot.ts';
import { valueFault } from '../values/validate.ts';

/** Thrown to stop a simulation, usually because its scenario asks for something that cannot happen. */
export class ScriptError extends Error {}

export interface Response {
  input: UntimedInput;
  afterMs?: number;
}

function checkPort({ graph }: Plan, key: string, port: string, ports: readonly string[]): void {
  if (ports.includes(port)) return;
  const [node = '', ...parts] = key.split('.');
  const whose = `${parts.includes('verify') ? 'the look-up of ' : ''}${parts.includes('undo') ? 'the undo of ' : ''}${describeNodeAt(graph, node)}`;
  throw new ScriptError(`The reply for ${whose} cannot be ${quoted(spaced(port))}. ${chooseAmong(ports)}`);
}

const exampleOf = ({ tool }: ToolPlan): Json => (tool.example === undefined ? {} : tool.example);

/** Makes the caller that a reply's `by` names. A person has the role that the question asks for. */
function callerOf(name: string, { id, interrupt: { role } }: Question): Caller {
  if (name === SERVICE) return { id: `service ${id}`, name: 'A service', kind: 'service', roles: [] };
  return { id: SCRIPTED + name, name, kind: 'person', roles: role === undefined ? [] : [role] };
}

/** The id of a person whom a scenario names begins with this. */
export const SCRIPTED = 'scripted ';

/** Asks for the reply number `index`, counting from 0, under the scenario's key `key`. */
export interface ReplyRequest {
  key: string;
  index: number;
  effect: Exclude<Effect, AbortEffect>;
  snapshot: Snapshot;
  /** Why the previous answer to this question was refused, if it was. */
  refusal?: string;
}

/**
 * Supplies a simulation's replies. If it gives none, a tool returns its example, a classifier decides from its
 * examples, and any other node waits.
 */
export type ReplySource = (request: ReplyRequest) => Reply | undefined;

/** Serves a scenario's replies. Those under one key are used in order, and the last one repeats. */
export function scenarioReplies(replies: Record<string, Reply[]> = {}): ReplySource {
  const lists = new Map(Object.entries(replies));
  return ({ key, index }) => lists.get(key)?.[index] ?? lists.get(key)?.at(-1);
}

/** Whether a tool can do without a scripted result. */
export const hasExample = ({ tool }: ToolPlan): boolean =>
  tool.example !== undefined || !valueFault(tool.output, {}, 'result');

/** Answers a run's effects with the replies from a `ReplySource`. */
export class Script {
  private readonly plan: Plan;
  protected readonly snapshot: Snapshot;
  private readonly source: ReplySource;
  private readonly used = new Map<string, number>();
  /** For each scope, the reply that scripts its current specialist visit. */
  private readonly playing = new Map<string, Reply | undefined>();
  /** For each receive, the reply that it was last given. */
  private readonly offered = new Map<string, Reply>();
  /** For each pending item, the `downMs` of its latest reply. */
  private readonly outages = new Map<string, number | undefined>();

  /** For each question, the reply that it was last given, and why that was refused if it was. */
  private readonly answers = new Map<string, { reply: Reply; refusal?: string }>();

  constructor(plan: Plan, snapshot: Snapshot, source: ReplySource) {
    this.plan = plan;
    this.snapshot = snapshot;
    this.source = source;
  }

  /** Whether a real model is to answer an effect. It is called once for each effect, before `respond`. */
  leavesOpen(_effect: Exclude<Effect, AbortEffect>): _effect is ModelEffect | ClassifyEffect {
    return false;
  }

  /** Returns the input that answers an effect, or undefined if nothing ever does and the node waits for its timeout. */
  respond(effect: Exclude<Effect, AbortEffect>): Response | undefined {
    const scope = scopeOf(this.snapshot, effect.scope);
    switch (effect.type) {
      case 'call':
        return this.call(effect, scope);
      case 'ask':
        return this.answer(effect, scope);
      case 'receive':
        return this.event(effect, scope);
      case 'delay':
        checkPort(this.plan, effect.node, this.next(effect)?.port ?? 'next', ['next']);
        return undefined;
      case 'model':
        return this.model(effect);
      case 'classify':
        return this.classify(effect);
      default:
        return effect satisfies never;
    }
  }

  /** Takes the outage that follows the reply to an effect, or the timer that ends the wait for that reply. */
  takeOutage(id: string): number {
    const downMs = this.outages.get(callIdOf(id));
    this.outages.delete(callIdOf(id));
    return downMs ?? 0;
  }

  /** Notes that the latest answer to a question came from someone who may not give it. The question stays open. */
  noteRefusal(id: string, refusal: string): void {
    const latest = this.answers.get(id);
    if (latest) latest.refusal = refusal;
  }

  protected next(effect: ReplyRequest['effect'], key: string = effect.node): Reply | undefined {
    const index = this.used.get(key) ?? 0;
    this.used.set(key, index + 1);
    const reply = this.source({
      key,
      index,
      effect,
      snapshot: this.snapshot,
      refusal: this.answers.get(effect.id)?.refusal,
    });
    this.outages.set(callIdOf(effect.id), reply?.downMs);
    return reply;
  }

  protected scriptedCall({ id, agent }: Scope, _effect: CallEffect | AskEffect): ScriptedCall | undefined {
    return agent && this.playing.get(id)?.calls?.[agent.done];
  }

  private call(effect: CallEffect, scope: Scope): Response | undefined {
    const { id, node, tool, verify } = effect;
    const scripted = this.scriptedCall(scope, effect);
    // A specialist's scripted call says how the whole call ends, even if only its look-up is sent.
    const plan = known(known(this.plan.graphs, scope.graph).tools, scripted && verify ? scripted.tool : tool);
    const called = (outcome: CallOutcome, afterMs?: number): Response => ({
      input: { type: 'called', id, outcome },
      afterMs,
    });
    const ports = callPortSchema.options.filter((port) => port !== 'empty' || plan.tool.effect === 'read');
    if (scripted) {
      checkPort(
        this.plan,
        node,
        scripted.port,
        plan.tool.effect === 'read' ? ports.filter((port) => port !== 'unknown') : ports,
      );
      const { value = exampleOf(plan) } = scripted;
      return called({ port: 'final', ends: callPortSchema.parse(scripted.port), value });
    }
    const key = `${node}${effect.undo ? '.undo' : ''}${verify ? '.verify' : ''}`;
    const reply = this.next(effect, key);
    if (!reply && !hasExample(plan)) return undefined;
    const { port = 'ok', value = exampleOf(plan), message, transient, afterMs } = reply ?? {};
    checkPort(this.plan, key, port, ports);
    if (port === 'ok') return called({ port, value }, afterMs);
    if (port === 'error') return called({ port, message, transient }, afterMs);
    return port === 'empty' || port === 'refused' ? called({ port, message }, afterMs) : undefined;
  }

  private answer(effect: AskEffect, scope: Scope): Response | undefined {
    const { id, node } = effect;
    const answered = (answer: Answer, afterMs?: number, by?: Caller): Response => ({
      input: { type: 'answer', id, answer, by },
      afterMs,
    });
    const scripted = this.scriptedCall(scope, effect);
    if (scripted) return answered({ port: scripted.approved === false ? 'rejected' : 'approved' });
    const reply = this.next(effect);
    const [latest, question] = [this.answers.get(id), this.snapshot.pending[id]];
    // A last reply that was refused would be refused for ever, so it does not repeat.
    if (!reply || (latest?.refusal && latest.reply === reply) || question?.type !== 'question') return undefined;
    this.answers.set(id, { reply });
    const { port, value, message, afterMs, by } = reply;
    checkPort(this.plan, node, port, [...known(known(this.plan.graphs, scope.graph).nodes, scope.node).ports.keys()]);
    if (port === 'expired') return undefined;
    return answered({ port, value, message }, afterMs, by === undefined ? undefined : callerOf(by, question));
  }

  /** After an event that is skipped, the next reply is used. The last one does not repeat within a visit. */
  private event(effect: ReceiveEffect, scope: Scope): Response | undefined {
    const { id, node, event } = effect;
    const reply = this.next(effect);
    if (!reply || reply === this.offered.get(id)) return undefined;
    this.offered.set(id, reply);
    checkPort(this.plan, node, reply.port, ['ok', 'expired']);
    const { example = {} } = known(known(this.plan.graphs, scope.graph).events, event);
    const { port, value = example, afterMs } = reply;
    return port === 'ok' ? { input: { type: 'event', id, event: { value } }, afterMs } : undefined;
  }

  private model(effect: ModelEffect): Response | undefined {
    const { id, node, scope, turn } = effect;
    if (turn === 1) this.playing.set(scope, this.next(effect));
    const reply = this.playing.get(scope);
    if (!reply) return undefined;
    checkPort(this.plan, node, reply.port, outcomeSchema.options);
    // A specialist's outage follows its answer, which comes after its calls.
    this.outages.set(id, turn === 1 && reply.calls?.length ? undefined : reply.downMs);
    if (turn === 1 && reply.calls?.length) {
      const calls = reply.calls.map(({ tool, args = {} }) => ({ tool, args }));
      return { input: { type: 'modelled', id, reply: { requests: 0, tokens: 0, scripted: true, calls } } };
    }
    const { value, message, afterMs } = reply;
    const port = outcomeSchema.parse(reply.port);
    if (port === 'unknown') {
      throw new ScriptError(
        `The reply for ${describeNodeAt(this.plan.graph, node)} is “unknown”, but a specialist leaves by it only when a call of its own ends so. Give it such a call.`,
      );
    }
    return {
      input: { type: 'modelled', id, reply: { requests: 1, tokens: 0, scripted: true, port, value, message } },
      afterMs,
    };
  }

  private classify(effect: ClassifyEffect): Response {
    const { port, message, afterMs }: Reply = this.next(effect) ?? classifyByExamples(effect);
    checkPort(this.plan, effect.node, port, [...effect.intents.map((intent) => intent.port), 'unsure']);
    return { input: { type: 'classified', id: effect.id, port, message }, afterMs };
  }
}
