import { graph, INT, TEXT, tool } from './graphs.ts';

export const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
export const hold = (amount = '5', more = {}) => ({ kind: 'tool', tool: 'hold', args: { amount }, ...more });
export const release = (amount = '5') => ({ kind: 'tool', tool: 'release', args: { amount } });
export const call = (name) => ({ kind: 'tool', tool: name });
export const ends = (outcome, more = {}) => ({ kind: 'end', outcome, ...more });

/** A graph with the tools `hold`, which `release` undoes, `pay`, `check` and `find`. Each may be given more keys. */
export function holding(nodes, edges, { hold, release, pay, state, tools, connection = 'bank', ...more } = {}) {
  const common = { concurrencySafe: true, connection };
  const undo = { tool: 'release', args: { amount: 'args.amount' } };
  return graph(nodes, edges, {
    state: { n: { ...INT, default: 5 }, code: { ...TEXT, writeOnly: true, default: 'code-4711' }, ...state },
    tools: {
      hold: tool('write', { ...common, undo, ...hold }),
      release: tool('write', { ...common, idempotent: true, ...release }),
      pay: tool('irreversible', { ...common, approvalWaivedWhen: 'true', ...pay }),
      check: tool('read', { connection }),
      find: tool('read', { connection, input: {}, example: { id: 1 } }),
      ...tools,
    },
    ...more,
  });
}

/** The amounts of a run's undos, in the order in which they started. */
export const undosOf = ({ effects }) => effects.filter(({ undoes }) => undoes).map(({ args }) => args.amount);
