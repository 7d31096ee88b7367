import { readFileSync } from 'node:fs';
import { fromRoot } from './paths.ts';

const INTEGER = { type: 'integer' };
const LIST = { type: 'array', items: INTEGER };
const RESULTS = { ...LIST, default: [], merge: 'append' };

/** The template without its daily limit, which the peer has no counterpart of, and which thousands of runs would pass. */
export const transferGraph = (): object => ({
  ...JSON.parse(readFileSync(fromRoot('templates/transfer.json'), 'utf8')),
  quotas: {},
});

const holding = (name: string): object => ({
  type: 'object',
  properties: { [name]: INTEGER },
  required: [name],
  additionalProperties: false,
});

/** Calls the tool `increment` on an expression. */
const increment = (id: string, value: string, save: object): object => ({
  id,
  kind: 'tool',
  tool: 'increment',
  args: { value },
  save,
});

/** A document with the nodes `start` and `done` and the tool `increment`. An edge is written `from.port>to`. */
function graph(nodes: object[], edges: string[], rest: object): object {
  return {
    interlock: 1,
    name: 'Benchmark',
    tools: {
      increment: {
        description: 'Gives a whole number plus one. Never empty. Not for fractions.',
        effect: 'read',
        connection: 'arithmetic',
        input: holding('value'),
        output: holding('value'),
        example: { value: 1 },
      },
    },
    nodes: [{ id: 'start', kind: 'start' }, ...nodes, { id: 'done', kind: 'end', outcome: 'succeeded' }],
    edges: edges.map((edge) => {
      const [from, port, to] = edge.split(/[.>]/);
      return { from, port, to };
    }),
    limits: { maxSteps: 1_000_000 },
    ...rest,
  };
}

/** Each node increments what the one before it saved. */
export function chainGraph(size: number): object {
  const ids = Array.from({ length: size }, (_, index) => `n${index}`);
  return graph(
    ids.map((id) => increment(id, 'count', { count: 'result.value' })),
    ['start.next>n0', ...ids.map((id, index) => `${id}.ok>${ids[index + 1] ?? 'done'}`)],
    { state: { count: INTEGER }, inputs: ['count'] },
  );
}

/** Each round reads a list and appends to it. */
export function loopGraph(rounds: number): object {
  return graph(
    [{ id: 'rounds', kind: 'loop', max: rounds }, increment('work', 'size(results)', { results: '[result.value]' })],
    ['start.next>rounds', 'rounds.again>work', 'work.ok>rounds', 'rounds.exhausted>done'],
    { state: { results: RESULTS } },
  );
}

/** Makes two steps in each of `rounds`, and then waits for an answer, for a day at most. */
export function questionGraph(rounds: number): object {
  const ask = { id: 'ask', kind: 'interrupt', question: 'Go on?', timeoutMs: 86_400_000 };
  if (rounds === 0) return { ...graph([ask], ['start.next>ask', 'ask.approved>done'], {}), tools: {} };
  return graph(
    [{ id: 'rounds', kind: 'loop', max: rounds }, increment('work', 'count', { count: 'result.value' }), ask],
    ['start.next>rounds', 'rounds.again>work', 'work.ok>rounds', 'rounds.exhausted>ask', 'ask.approved>done'],
    { state: { count: { ...INTEGER, default: 0 } } },
  );
}

/** Waits a day in a delay. */
export function delayGraph(): object {
  const wait = { id: 'wait', kind: 'delay', for: "duration('24h')" };
  return { ...graph([wait], ['start.next>wait', 'wait.next>done'], {}), tools: {} };
}

/** Increments each of `items` in a branch of its own, and gathers the results. */
export function fanOutGraph(size: number, options: { maxConcurrent?: number } = {}): object {
  return graph(
    [
      { id: 'every', kind: 'foreach', items: 'items', as: 'item', maxItems: size, ...options },
      increment('work', 'item', { results: '[result.value]' }),
      { id: 'gather', kind: 'join' },
    ],
    ['start.next>every', 'every.each>work', 'work.ok>gather', 'gather.ok>done'],
    { state: { items: LIST, item: INTEGER, results: RESULTS }, inputs: ['items'] },
  );
}

export const numbersBelow = (size: number): number[] => Array.from({ length: size }, (_, index) => index);
