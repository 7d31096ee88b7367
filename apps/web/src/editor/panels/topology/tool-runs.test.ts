import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import agent from '../../../../../../templates/transfer-agent.json' with { type: 'json' };
import { graphWith, toolWith } from '../../../common/topology/testing.ts';
import { topologyOf } from '../../../common/topology/topology.ts';
import { toolRunsOf } from './tool-runs.ts';

function played(root, scenario) {
  const { events } = simulate(compile(root).plan, scenario);
  const topology = topologyOf(
    { root, graph: root },
    root.nodes.find(({ id }) => id === 'agent'),
  );
  const before = (cursor) => toolRunsOf(events.slice(0, cursor), 'agent', topology);
  /** Each state that a tool goes through. */
  const historyOf = (tool) =>
    events
      .map((_, index) => before(index + 1).get(tool))
      .map((run) => [run?.access, run?.call].filter(Boolean).join(' '))
      .filter((state, index, all) => state && state !== all[index - 1]);
  return { events, before, historyOf };
}

const calling = (...calls) => ({ name: 'Calls', replies: { agent: [{ port: 'succeeded', value: {}, calls }] } });
const call = (tool, port = 'ok', args = {}) => ({ tool, port, args, value: {} });
const TOOLS = {
  find: toolWith(['order']),
  tell: toolWith(['order'], { requires: [{ tool: 'find', same: ['order'] }] }),
};

test('a tool is locked, refused with the engine’s reason, unlocked and then called', () => {
  const { events, before, historyOf } = played(
    graphWith(TOOLS).root,
    calling(call('tell'), call('find'), call('tell')),
  );
  expect(historyOf('tell')).toEqual(['locked', 'locked refused', 'offered', 'offered calling', 'offered called']);
  const denial = events.findIndex(({ type }) => type === 'call.denied');
  expect(before(denial + 1).get('tell').why).toBe(events[denial].message);
});

test.each(['empty', 'refused', 'error'])('a call that ends %s unlocks nothing', (port) => {
  expect(played(graphWith(TOOLS).root, calling(call('find', port))).historyOf('tell')).toEqual(['locked']);
});

test('an offered tool is still refused when its arguments do not agree', () => {
  const scenario = calling(call('find', 'ok', { order: 'A' }), call('tell', 'ok', { order: 'B' }));
  expect(played(graphWith(TOOLS).root, scenario).historyOf('tell')).toEqual(['locked', 'offered', 'offered refused']);
});

test('a tool that `maxTools` keeps off the list is not shown as locked', () => {
  const { root } = graphWith({ ...TOOLS, list: toolWith() }, { maxTools: 1, instructions: 'Find it.' });
  const { historyOf } = played(root, calling());
  expect(['find', 'tell', 'list'].map(historyOf)).toEqual([['offered'], ['locked'], ['left-out']]);
});

/** Puts more nodes into a graph, and rewires it. An edge is written `from.port.to`. */
const around = (root, nodes, edges) => ({
  ...root,
  nodes: [...root.nodes, ...nodes, { id: 'join', kind: 'join' }],
  edges: edges.map((edge) => edge.split('.')).map(([from, port, to]) => ({ from, port, to })),
});

test('a call in a branch counts after the join', () => {
  const tell = toolWith([], { requires: [{ tool: 'find' }, { tool: 'list' }] });
  const root = around(
    graphWith({ find: toolWith(), list: toolWith(), tell }, { tools: ['list', 'tell'] }).root,
    [
      { id: 'fork', kind: 'fanout', branches: ['a'] },
      { id: 'look', kind: 'tool', tool: 'find' },
    ],
    ['start.next.fork', 'fork.a.look', 'look.ok.join', 'join.ok.agent', 'agent.succeeded.done'],
  );
  const scenario = { name: 'Both', replies: { ...calling(call('list')).replies, look: [{ port: 'ok', value: {} }] } };
  expect(played(root, scenario).historyOf('tell')).toEqual(['locked', 'offered']);
});

test('a call for one item of a for-each unlocks nothing for the next', () => {
  const root = around(
    { ...graphWith(TOOLS).root, state: { item: { type: 'integer' } } },
    [{ id: 'each', kind: 'foreach', items: '[1, 2]', as: 'item', maxItems: 2, maxConcurrent: 1 }],
    ['start.next.each', 'each.each.agent', 'agent.succeeded.join', 'join.ok.done'],
  );
  const agent = [calling(call('find')), calling(call('tell'))].flatMap(({ replies }) => replies.agent);
  expect(played(root, { name: 'Two', replies: { agent } }).historyOf('tell')).toEqual([
    'locked',
    'offered',
    'locked',
    'locked refused',
  ]);
});

test('each subgraph that the model calls gets its own outcome', () => {
  const { root } = graphWith({}, { tools: [{ graph: 'yes' }, { graph: 'no' }] });
  const ending = (outcome) => ({
    interlock: 1,
    name: outcome,
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'end', kind: 'end', outcome },
    ],
    edges: [{ from: 'start', port: 'next', to: 'end' }],
  });
  root.subgraphs = { yes: ending('succeeded'), no: ending('refused') };
  const { historyOf } = played(root, calling(call('no', 'refused'), call('yes', 'succeeded')));
  expect(historyOf('no')).toEqual(['offered', 'offered calling', 'offered refused']);
  expect(historyOf('yes')).toEqual(['offered', 'offered calling', 'offered called']);
});

test.each(agent.scenarios)('$name: what is shown as offered is what the engine offers next', (scenario) => {
  const { events, before } = played(agent, scenario);
  const offeredAt = (cursor) => [...before(cursor)].flatMap(([tool, { access }]) => (access === 'offered' ? tool : []));
  const requests = [...events.entries()].filter(([, { type }]) => type === 'model.requested');
  expect(offeredAt(requests[0][0] + 1)).toEqual(requests[0][1].tools);
  for (const [index, { tools }] of requests.slice(1)) expect(offeredAt(index)).toEqual(tools);
});
