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

test('a call in a branch unlocks a tool after the join, and not in the branch beside it', () => {
  const requires = [{ tool: 'find' }, { tool: 'list' }];
  const { root } = graphWith(
    { find: toolWith(), list: toolWith(), tell: toolWith([], { requires }) },
    { tools: ['list', 'tell'] },
  );
  root.nodes.push(
    { id: 'fork', kind: 'fanout', branches: ['a', 'b'] },
    { id: 'look', kind: 'tool', tool: 'find' },
    { id: 'join', kind: 'join' },
  );
  const wired = (...edges) => ({
    ...root,
    edges: ['start.next.fork', 'fork.a.look', 'look.ok.join', ...edges].map((edge) => {
      const [from, port, to] = edge.split('.');
      return { from, port, to };
    }),
  });
  const scenario = {
    name: 'Both',
    replies: {
      agent: [{ ...calling(call('list')).replies.agent[0], afterMs: 100 }],
      look: [{ port: 'ok', value: {} }],
    },
  };
  const after = wired('fork.b.pause', 'pause.next.join', 'join.ok.agent', 'agent.succeeded.done');
  after.nodes = [...root.nodes, { id: 'pause', kind: 'say', text: 'One moment.' }];
  const beside = wired('fork.b.agent', 'agent.succeeded.join', 'join.ok.done');
  expect(played(after, scenario).historyOf('tell')).toEqual(['locked', 'offered']);
  expect(played(beside, scenario).historyOf('tell')).toEqual(['locked']);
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
