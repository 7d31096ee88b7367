import {
  type Answer,
  callPortSchema,
  type Json,
  outcomeSchema,
  type Reply,
  type Scenario,
  type ScriptedCall,
} from '@interlock/shared';
import { classifyByExamples } from '../classify/examples.ts';
import { known, type Plan, type ToolPlan } from '../compile/plan.ts';
import type {
  AbortEffect,
  AskEffect,
  CallEffect,
  CallOutcome,
  ClassifyEffect,
  Effect,
  Input,
  ModelEffect,
} from '../run/protocol.ts';
import type { Scope, Snapshot } from '../run/snapshot.ts';
import { scopeOf } from '../run/turn.ts';
import { valueFault } from '../values/validate.ts';

/** A scenario asks for something that cannot happen. */
export class ScriptError extends Error {}

type Untimed<Timed> = Timed extends unknown ? Omit<Timed, 'now'> : never;

export interface Response {
  input: Untimed<Input>;
  afterMs?: number;
}

function checkPort(key: string, port: string, ports: readonly string[]): void {
  if (!ports.includes(port))
    throw new ScriptError(`The reply for "${key}" has the port "${port}". Use one of ${ports.join(', ')}.`);
}

const exampleOf = ({ tool }: ToolPlan): Json => (tool.example === undefined ? {} : tool.example);

/** Answers a run's effects from a scenario's replies. */
export class Script {
  private readonly plan: Plan;
  private readonly snapshot: Snapshot;
  private readonly replies: Map<string, Reply[]>;
  private readonly used = new Map<string, number>();
  /** Scope → the reply that its specialist is playing. */
  private readonly playing = new Map<string, Reply | undefined>();

  constructor(plan: Plan, snapshot: Snapshot, scenario: Scenario) {
    this.plan = plan;
    this.snapshot = snapshot;
    this.replies = new Map(Object.entries(scenario.replies ?? {}));
  }

  /** Undefined where nothing ever answers, so that the node waits for its timeout. */
  respond(effect: Exclude<Effect, AbortEffect>): Response | undefined {
    const scope = scopeOf(this.snapshot, effect.scope);
    switch (effect.type) {
      case 'call':
        return this.call(effect, scope);
      case 'ask':
        return this.answer(effect, scope);
      case 'model':
        return this.model(effect);
      case 'classify':
        return this.classify(effect);
    }
  }

  /** The replies under a key are used in order, and the last repeats. */
  private next(key: string): Reply | undefined {
    const replies = this.replies.get(key) ?? [];
    const used = this.used.get(key) ?? 0;
    this.used.set(key, used + 1);
    return replies[Math.min(used, replies.length - 1)];
  }

  private scriptedCall({ id, agent }: Scope): ScriptedCall | undefined {
    return agent && this.playing.get(id)?.calls?.[agent.done];
  }

  private call({ id, node, tool, verify }: CallEffect, scope: Scope): Response | undefined {
    const plan = known(known(this.plan.graphs, scope.graph).tools, tool);
    const called = (outcome: CallOutcome, afterMs?: number): Response => ({
      input: { type: 'called', id, outcome },
      afterMs,
    });
    const ports = callPortSchema.options.filter((port) => port !== 'empty' || plan.tool.effect === 'read');
    const scripted = this.scriptedCall(scope);
    if (scripted) {
      checkPort(node, scripted.port, plan.tool.effect === 'read' ? ports.filter((port) => port !== 'unknown') : ports);
      const { value = exampleOf(plan) } = scripted;
      return called({ port: 'final', ends: callPortSchema.parse(scripted.port), value });
    }
    const key = verify ? `${node}.verify` : node;
    const reply = this.next(key);
    if (!reply && plan.tool.example === undefined && valueFault(plan.tool.output, {}, 'result')) return undefined;
    const { port = 'ok', value = exampleOf(plan), message, transient, afterMs } = reply ?? {};
    checkPort(key, port, ports);
    if (port === 'ok') return called({ port, value }, afterMs);
    if (port === 'error') return called({ port, message, transient }, afterMs);
    return port === 'empty' || port === 'refused' ? called({ port, message }, afterMs) : undefined;
  }

  private answer({ id, node }: AskEffect, scope: Scope): Response | undefined {
    const answered = (answer: Answer, afterMs?: number): Response => ({
      input: { type: 'answer', id, answer },
      afterMs,
    });
    const scripted = this.scriptedCall(scope);
    if (scripted) return answered({ port: scripted.approved === false ? 'rejected' : 'approved' });
    const reply = this.next(node);
    if (!reply) return undefined;
    const { port, value, message, afterMs } = reply;
    checkPort(node, port, [...known(known(this.plan.graphs, scope.graph).nodes, scope.node).ports.keys()]);
    return port === 'expired' ? undefined : answered({ port, value, message }, afterMs);
  }

  private model({ id, node, scope, turn }: ModelEffect): Response | undefined {
    if (turn === 1) this.playing.set(scope, this.next(node));
    const reply = this.playing.get(scope);
    if (!reply) return undefined;
    checkPort(node, reply.port, outcomeSchema.options);
    if (turn === 1 && reply.calls?.length) {
      const calls = reply.calls.map(({ tool, args = {} }) => ({ tool, args }));
      return { input: { type: 'modelled', id, reply: { requests: 0, tokens: 0, calls } } };
    }
    const { value, message, afterMs } = reply;
    const port = outcomeSchema.parse(reply.port);
    if (port === 'unknown') {
      throw new ScriptError(
        `The reply for "${node}" has the port "unknown", but a specialist leaves by it only when a call of its own ends so. Give it such a call.`,
      );
    }
    return { input: { type: 'modelled', id, reply: { requests: 1, tokens: 0, port, value, message } }, afterMs };
  }

  private classify(effect: ClassifyEffect): Response {
    const { port, message, afterMs }: Reply = this.next(effect.node) ?? classifyByExamples(effect);
    checkPort(effect.node, port, [...effect.intents.map((intent) => intent.port), 'unsure']);
    return { input: { type: 'classified', id: effect.id, port, message }, afterMs };
  }
}
