import { readFileSync } from 'node:fs';
import type { GraphDocument, ToolDocument } from '@interlock/shared';

export function fixture(name: string): GraphDocument {
  return JSON.parse(readFileSync(new URL(`../../../../fixtures/graphs/${name}.json`, import.meta.url), 'utf8'));
}

/** Nodes in a line from a start to an end. Each is given with the port that leads to the next. */
export function line(steps: [node: object & { id: string }, port: string][], rest: object = {}): GraphDocument {
  const all = [[{ id: 'start', kind: 'start' }, 'next'] as const, ...steps];
  const nodes = [...all.map(([node]) => node), { id: 'done', kind: 'end', outcome: 'succeeded' }];
  const edges = all.map(([{ id }, port], index) => ({ from: id, port, to: nodes[index + 1]?.id }));
  return { interlock: 1, name: 'Test', nodes, edges, ...rest } as GraphDocument;
}

export function toolOf(effect: ToolDocument['effect'], rest: Partial<ToolDocument> = {}): ToolDocument {
  return { effect, connection: 'core', concurrencySafe: true, ...rest };
}

export const callOf = (tool: string, rest: object = {}): [{ id: string }, string] => [
  { id: tool, ...{ kind: 'tool', tool, ...rest } },
  'ok',
];

export const question = (rest: object = {}): [{ id: string }, string] => [
  { id: 'ask', ...{ kind: 'interrupt', question: 'Go on?', ...rest } },
  'approved',
];

/** One call of the tool `act`. */
export const oneCall = (tool: ToolDocument): GraphDocument => line([callOf('act')], { tools: { act: tool } });

/** A question, then one call of the write `act`. */
export const askThenAct = (asked: object = {}): GraphDocument =>
  line([question(asked), callOf('act')], { tools: { act: toolOf('write') } });

/** Calls the read `act` for each of `items`, and adds them up. */
export function forEachItem(each: object = {}): GraphDocument {
  return line(
    [
      [{ id: 'each', ...{ kind: 'foreach', items: 'items', as: 'item', maxItems: 10_000, ...each } }, 'each'],
      callOf('act', { args: { item: 'item' }, save: { total: 'item' } }),
      [{ id: 'meet', ...{ kind: 'join' } }, 'ok'],
    ],
    {
      state: {
        items: { type: 'array', items: { type: 'integer' } },
        item: { type: 'integer' },
        total: { type: 'integer', default: 0, merge: 'sum' },
      },
      inputs: ['items'],
      tools: { act: toolOf('read', { timeoutMs: 60_000 }) },
    },
  );
}

/** Makes a payment of its own, and then calls `act` for as often as it takes. */
export const KILLER: GraphDocument = line([callOf('pay'), callOf('act')], {
  name: 'Killer',
  tools: {
    pay: toolOf('irreversible', { approvalWaivedWhen: 'true' }),
    act: toolOf('read', { retry: { attempts: 100 } }),
  },
});

/** Calls the read `wait`, with one attempt. */
export const BYSTANDER: GraphDocument = line([callOf('wait')], {
  name: 'Bystander',
  tools: { wait: toolOf('read', { timeoutMs: 60_000 }) },
});
