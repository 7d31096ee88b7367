import { expect, test } from 'vitest';
import { planOf } from '../../test/graphs.ts';
import { createRun } from './state/snapshot.ts';
import { step } from './step.ts';

const graph = (nodes, edges, more) => ({
  interlock: 1,
  name: 'Clock',
  nodes: [{ id: 'start', kind: 'start' }, ...nodes],
  edges: edges.map(([from, port, to]) => ({ from, port, to })),
  ...more,
});

/** Runs a graph that visits a subgraph which waits for nothing, with an hour's outage before that visit begins. */
function endOf(output, late = { type: 'tick' }) {
  const done = { id: 'done', kind: 'end', outcome: 'succeeded' };
  const nodes = [
    { id: 'visit', kind: 'subgraph', graph: 'inner' },
    { ...done, output },
  ];
  const edges = [
    ['start', 'next', 'visit'],
    ['visit', 'succeeded', 'done'],
  ];
  const plan = planOf(graph(nodes, edges, { subgraphs: { inner: graph([done], [['start', 'next', 'done']]) } }));
  const run = createRun('run', 'key');
  step(plan, run, { type: 'start', now: 0, input: {} });
  const { events } = step(plan, run, { ...late, now: 3_600_000 });
  return [...events, ...step(plan, run, { type: 'tick', now: 3_600_000 }).events].at(-1);
}

test.each([
  { type: 'tick' },
  { type: 'recover' },
  { type: 'called', id: 'c1.1', outcome: { port: 'ok', value: {} } },
  { type: 'answer', id: 'i1', answer: { port: 'approved' } },
])('the clock stands still through a late $type when nothing was awaited', (late) => {
  expect(endOf({ age: "since('start.next').getSeconds()" }, late)).toMatchObject({ at: 0, output: { age: 0 } });
});

test('a graph that reads no clock takes the time of that step', () => {
  expect(endOf({})).toMatchObject({ type: 'run.ended', at: 3_600_000 });
});
