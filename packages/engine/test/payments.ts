import { graph, INT, TEXT, tool } from './graphs.ts';

export const OK = { port: 'ok', value: {} };
export const pay = (amount = '5', more = {}) => ({ kind: 'tool', tool: 'pay', args: { amount }, ...more });
export const notify = { kind: 'tool', tool: 'notify' };
export const loop = (more = {}) => ({ kind: 'loop', max: 2, ...more });
export const ask = (more = {}) => ({ kind: 'interrupt', question: 'Well?', ...more });
export const FAILS_ONCE = ['error', 'ok'];

/** A graph with the tools `pay`, `notify`, `create` and `find`. `pay` gives more keys for that tool. */
export function paying(nodes, edges, { pay = {}, state, tools, ...more } = {}) {
  const safe = { concurrencySafe: true };
  return graph(nodes, edges, {
    state: { n: { ...INT, default: 5 }, code: { ...TEXT, writeOnly: true, default: 'first' }, ...state },
    tools: {
      pay: tool('irreversible', { ...safe, approvalWaivedWhen: 'true', ...pay }),
      notify: tool('write', safe),
      create: tool('write', safe),
      find: tool('read', { input: {}, example: { id: 1 } }),
      ...tools,
    },
    ...more,
  });
}

/** What became of each call of a tool in a simulation: `new` or `repeat`, `sent` or `unsent`, and its port. */
export function fates({ of }, name = 'pay') {
  const ends = new Map(of('call.ended').map((ended) => [ended.call, ended]));
  return of('call.started')
    .filter(({ tool }) => tool === name)
    .map(({ call, repeat }) => {
      const { attempts, port } = ends.get(call);
      return `${repeat ? 'repeat' : 'new'} ${attempts.some(({ verify }) => !verify) ? 'sent' : 'unsent'} ${port}`;
    });
}
