import {
  createRun,
  type Effect,
  type Input,
  known,
  type Plan,
  type Run,
  step,
  type UntimedInput,
  valueFault,
} from '@interlock/engine';
import { type Caller, isFinal, type Json, type JsonObject, type RunEvent, type ValueSchema } from '@interlock/shared';
import { OTHER_RUNS } from './random-quotas.ts';

/** The values to try for a schema that lists none. */
export interface Domain {
  numbers: number[];
  texts: string[];
  /** Who may answer a question, besides someone new. */
  callers?: Caller[];
  /** The outages to try before each step, besides none. */
  outagesMs?: number[];
}

export interface Exploration {
  blockedBy: Set<string>;
  /** The rules that were found to apply. */
  applied: Set<string>;
  /** The exits that were taken, as `node.port`. */
  exits: Set<string>;
  /** The calls that were started, as `node tool`. */
  calls: Set<string>;
  /** False if the step limit was reached before every run had been tried. */
  isComplete: boolean;
}

const product = <Item>(lists: Item[][]): Item[][] =>
  lists.reduce<Item[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);

function candidatesOf(schema: ValueSchema, domain: Domain): Json[] {
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [false, true];
  if (schema.type === 'string') return domain.texts;
  if (schema.type === 'integer' || schema.type === 'number') return domain.numbers;
  if (schema.type === 'array') {
    const items = valuesOf(schema.items ?? {}, domain);
    const lengths = Array.from({ length: (schema.maxItems ?? 1) + 1 }, (_, length) => length);
    return lengths.flatMap((length) => product(Array.from({ length }, () => items)));
  }
  const members = Object.entries(schema.properties ?? {}).map(([name, member]) => [
    ...valuesOf(member, domain).map((value): [string, Json][] => [[name, value]]),
    ...(schema.required?.includes(name) ? [] : [[]]),
  ]);
  return product(members).map((entries) => Object.fromEntries(entries.flat()));
}

export const valuesOf = (schema: ValueSchema, domain: Domain): Json[] =>
  candidatesOf(schema, domain).filter((value) => !valueFault(schema, value, ''));

type Open = Exclude<Effect, { type: 'abort' }>;

function repliesTo(plan: Plan, { snapshot }: Run, effect: Open, domain: Domain): UntimedInput[] {
  const { id } = effect;
  const graph = known(plan.graphs, snapshot.scopes[effect.scope]?.graph ?? '');
  switch (effect.type) {
    case 'call': {
      const results = valuesOf(known(graph.tools, effect.tool).tool.output, domain);
      const failures = (['refused', 'error', 'timeout', 'empty'] as const).map((port) => ({ port }));
      const outcomes = [...[...results, 'invalid'].map((value) => ({ port: 'ok' as const, value })), ...failures];
      return outcomes.map((outcome) => ({ type: 'called', id, outcome }));
    }
    case 'ask': {
      const question = snapshot.pending[id];
      return Object.entries(question?.type === 'question' ? question.interrupt.answers : {}).flatMap(([port, schema]) =>
        valuesOf(schema, domain).flatMap((value) =>
          [undefined, ...(domain.callers ?? [])].map((by) => ({ type: 'answer', id, answer: { port, value }, by })),
        ),
      );
    }
    case 'receive':
      return valuesOf(known(graph.events, effect.event).schema, domain).map((value) => ({
        type: 'event',
        id,
        event: { value },
      }));
    case 'delay':
      return [];
    case 'classify':
      return [...effect.intents.map(({ port }) => port), 'unsure'].map((port) => ({ type: 'classified', id, port }));
    case 'model': {
      const calls = effect.tools.flatMap(({ name, input }) =>
        valuesOf(input, domain).map((args) => ({ calls: [{ tool: name, args: args as JsonObject }] })),
      );
      const answers = valuesOf(effect.writes, domain).map((value) => ({ port: 'succeeded' as const, value }));
      const others = (['no_result', 'refused', 'exhausted', 'failed'] as const).map((port) => ({ port }));
      return [...answers, ...calls, ...others].map((reply) => ({
        type: 'modelled',
        id,
        reply: { requests: 1, tokens: 0, ...reply },
      }));
    }
  }
}

interface Position {
  run: string;
  open: Open[];
  input: Input;
  isFull?: true;
}

/**
 * Runs the real engine on every input and reply of a domain, with parallel replies and timeouts in every order. It
 * shares no code with the prover. `pick` chooses what to try next, which matters if not everything can be tried.
 */
export function explore(plan: Plan, domain: Domain, mostSteps: number, pick: (count: number) => number): Exploration {
  const found: Exploration = {
    blockedBy: new Set(),
    applied: new Set(),
    exits: new Set(),
    calls: new Set(),
    isComplete: false,
  };
  const unstarted = JSON.stringify(createRun('run', 'key'));
  const todo = valuesOf(plan.root.input, domain).map(
    (input): Position => ({ run: unstarted, open: [], input: { type: 'start', now: 0, input } }),
  );
  const seen = new Set<string>();
  for (let steps = 0; steps < mostSteps; steps++) {
    // The search mostly takes a recent position, so that runs are followed to their ends.
    const [position] = todo.splice(
      steps % 8 === 0 ? pick(todo.length || 1) : -1 - pick(Math.min(todo.length || 1, 6)),
      1,
    );
    if (!position) return { ...found, isComplete: true };
    // A step that checks a quota with a window is tried again with that quota full.
    const quotas = OTHER_RUNS[position.isFull ? 1 : 0];
    const { run, events, effects, wakeAt, rejection } = step(
      plan,
      { ...JSON.parse(position.run), quotas },
      position.input,
    );
    const isShared = (event: RunEvent): boolean =>
      'quota' in event && plan.quotas.get(event.quota)?.windowMs !== undefined;
    if (!position.isFull && events.some(isShared)) todo.push({ ...position, isFull: true });
    for (const event of events) {
      if (event.type === 'node.left') found.exits.add(`${event.node}.${event.port}`);
      if (event.type === 'call.started' && !event.undoes) found.calls.add(`${event.node} ${event.tool}`);
      if (event.type === 'rule.checked' && event.applies) found.applied.add(event.rule);
    }
    for (const rule of run.snapshot.ending?.brokenRules ?? []) found.blockedBy.add(rule);
    const { now, status, ending } = run.snapshot;
    if (rejection || ending || isFinal(status)) continue;
    const text = JSON.stringify({ ...run, quotas: undefined });
    if (seen.size === seen.add(text).size) continue;
    const closed = new Set(
      [position.input, ...effects.filter(({ type }) => type === 'abort')].map((done) => ('id' in done ? done.id : '')),
    );
    const open = [...position.open, ...effects.filter((effect) => effect.type !== 'abort')].filter(
      ({ id }) => !closed.has(id),
    );
    const replies = open.flatMap((effect) => repliesTo(plan, run, effect, domain));
    for (const downMs of [0, ...(domain.outagesMs ?? [])]) {
      if (wakeAt !== null)
        todo.push({ run: text, open, input: { type: 'tick', now: wakeAt + downMs, arrivedAt: wakeAt } });
      for (const reply of replies)
        todo.push({ run: text, open, input: { ...reply, now: now + downMs, arrivedAt: now } });
    }
  }
  return found;
}
