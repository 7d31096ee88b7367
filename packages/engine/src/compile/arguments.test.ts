import { expect, test } from 'vitest';
import { compile, simulate } from '../index.ts';

test("a subgraph's output may be a list of one type at one end, and of another at the next", () => {
  const wires = (...edges) => edges.map(([from, port, to]) => ({ from, port, to }));
  const child = {
    interlock: 1,
    name: 'Child',
    state: {
      words: { type: 'array', items: { type: 'string' }, default: ['a'] },
      counts: { type: 'array', items: { type: 'integer' }, default: [1] },
    },
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'pick', kind: 'router', cases: [{ port: 'yes', when: 'true' }] },
      { id: 'first', kind: 'end', outcome: 'succeeded', output: { list: 'words' } },
      { id: 'second', kind: 'end', outcome: 'succeeded', output: { list: 'counts' } },
    ],
    edges: wires(['start', 'next', 'pick'], ['pick', 'yes', 'first'], ['pick', 'otherwise', 'second']),
  };
  const { plan } = compile({
    interlock: 1,
    name: 'Parent',
    state: { got: { type: 'array' } },
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'run', kind: 'subgraph', graph: 'child', save: { got: 'result.list' } },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: wires(['start', 'next', 'run'], ['run', 'succeeded', 'done']),
    subgraphs: { child },
  });
  expect(simulate(plan, { name: 'Words' }).result).toMatchObject({ status: 'succeeded', state: { got: ['a'] } });
});
