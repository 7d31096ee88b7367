import {
  callPortSchema,
  type JsonObject,
  OUTCOMES,
  type Reply,
  type RunEvent,
  type Scenario,
  type ValueSchema,
} from '@interlock/shared';
import { classifyByExamples } from '../classify/examples.ts';
import { known, type Plan } from '../plan/plan.ts';
import { lineageOf, scopeOf } from '../run/state/context.ts';
import { callIdOf } from '../run/state/secrets.ts';
import type { Snapshot } from '../run/state/snapshot.ts';
import { isLimit, isLive } from '../run/state/timers.ts';
import { hasExample, type ReplyRequest, ScriptError, scenarioReplies } from './script.ts';
import { play } from './simulate.ts';

/** The replies under each key, one for each attempt or visit. The last does not repeat, and null means no reply. */
export type Replies = Map<string, (Reply | null)[]>;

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
  ports: string[];
  /** For each port, the schema of the value that goes with it. */
  schemas: Record<string, ValueSchema>;
  /** The reply that a tool or a classifier gives by default. */
  usual?: Reply;
  /** The reply that was given. */
  reply?: Reply;
}

/** How far an interactive simulation has got with the replies given so far. */
export interface SimulationProgress {
  events: RunEvent[];
  slots: ReplySlot[];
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
): Pick<ReplySlot, 'tool' | 'ports' | 'schemas' | 'usual'> {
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
        usual: hasExample(called) ? { port: 'ok', value: called.tool.example } : undefined,
      };
    }
    case 'ask': {
      const question = snapshot.pending[effect.id];
      return { ports, schemas: question?.type === 'question' ? question.interrupt.answers : {} };
    }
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
    .filter((timer) => isLive(snapshot, timer))
    .filter((timer) =>
      isLimit(timer) ? around.has(timer.owner) : timer.type === 'pending' && timer.owner === callIdOf(id),
    )
    .map(({ at }) => at);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/**
 * Simulates a run until it needs a reply that is not in `replies`, so that a person can be asked for it. With
 * `askAlways` it also stops for a classifier, and for a tool that has an example.
 */
export function simulateInteractively(
  plan: Plan,
  input: JsonObject,
  replies: Replies,
  askAlways: boolean,
): SimulationProgress {
  const slots: ReplySlot[] = [];
  let run: Snapshot | undefined;
  let isAsking = false;
  const { events, error, stoppedIn } = play(plan, input, (request) => {
    const { key, index, effect, snapshot } = request;
    const { type, id, node, scope } = effect;
    const reply = replies.get(key)?.[index];
    const choices = choicesOf(plan, request);
    run = snapshot;
    slots.push({
      type,
      id,
      key,
      index,
      node,
      scope,
      seq: snapshot.seq,
      at: snapshot.now,
      ...choices,
      reply: reply ?? undefined,
    });
    isAsking = reply === undefined && (askAlways || !choices.usual);
    if (isAsking) throw new ScriptError();
    return reply ?? undefined;
  });
  const stoppedAt = slots.findLast(({ scope }) => scope === stoppedIn);
  if (!run || !stoppedAt) return { events, slots, error, open: slots.filter(({ id }) => run?.pending[id]) };
  return {
    events,
    slots,
    open: [stoppedAt],
    deadline: deadlineOf(run, stoppedAt),
    error: isAsking ? undefined : error,
  };
}

/** Converts a scenario's replies to `Replies` that give the same run, by writing out repeated and missing replies. */
export function repliesUsed(plan: Plan, scenario: Scenario): Replies {
  const replies: Replies = new Map(Object.entries(scenario.replies ?? {}).map(([key, list]) => [key, [...list]]));
  const scripted = scenarioReplies(scenario.replies);
  play(plan, scenario.input, (request) => {
    const reply = scripted(request);
    const list = replies.get(request.key) ?? [];
    list[request.index] = reply ?? null;
    replies.set(request.key, list);
    return reply;
  });
  return replies;
}
