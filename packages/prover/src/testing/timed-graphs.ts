import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { objectOf, sketch, toolOf } from './small-graphs.ts';

const ORDER = objectOf({ id: { type: 'integer', minimum: 1, maximum: 9 } });

export const TOOLS = {
  look: toolOf('read', { input: ORDER, output: objectOf({ n: { type: 'integer' } }), example: { n: 1 } }),
  pay: toolOf('irreversible', { input: ORDER, approvalWaivedWhen: 'true' }),
};

export const ask = (id: string, timeoutMs?: number): NodeDocument => ({
  id,
  kind: 'interrupt',
  question: 'Go on?',
  timeoutMs,
});
export const wait = (id: string, time: string): NodeDocument => ({ id, kind: 'delay', for: `duration('${time}')` });
export const route = (id: string, when: string): NodeDocument => ({
  id,
  kind: 'router',
  cases: [{ port: 'yes', when }],
});
export const look = (id: string, order = '1'): NodeDocument => ({
  id,
  kind: 'tool',
  tool: 'look',
  args: { id: order },
  save: { n: 'result.n' },
});
export const hear = (id: string, timeoutMs = 60_000): NodeDocument => ({
  id,
  kind: 'receive',
  event: 'rung',
  key: "'k'",
  timeoutMs,
});

/** Builds a graph with a node `paying`, which leads to `done`, and a rule `rule` that requires a condition of its call. */
export function paying(
  require: string,
  nodes: NodeDocument[],
  edges: string,
  more: Partial<GraphDocument> = {},
): GraphDocument {
  const pays: NodeDocument = { id: 'paying', kind: 'tool', tool: 'pay', args: { id: '1' } };
  const unsure: NodeDocument = { id: 'unsure', kind: 'end', outcome: 'unknown' };
  const { state, ...rest } = more;
  return sketch(
    { n: { type: 'integer', default: 0 }, ...state },
    [...nodes, pays, unsure],
    `${edges} paying.ok>done paying.unknown>unsure`,
    {
      tools: TOOLS,
      events: { rung: { schema: objectOf({}) } },
      rules: [{ id: 'rule', at: { tool: 'pay' }, require }],
      ...rest,
    },
  );
}
