import { readdirSync, readFileSync } from 'node:fs';
import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import { blankOverlay, markOf, paint } from './run-overlay.ts';
import { blankTrace, record } from './trace.ts';

const FIXTURES = new URL('../../../../../fixtures/graphs/', import.meta.url);
const files = readdirSync(FIXTURES, { recursive: true }).filter((file) => /^(?!invalid|.*expected).*json$/.test(file));
const runs = files.flatMap((file) => {
  const { plan } = compile(JSON.parse(readFileSync(new URL(file, FIXTURES), 'utf8')));
  return plan.graph.scenarios.map((scenario) => ({ file, plan, name: scenario.name, ...simulate(plan, scenario) }));
});

const transfer = (name) => runs.find((run) => run.file === 'transfer.json' && run.name === name).events;
const painted = (events) => events.reduce(paint, blankOverlay());
const upTo = (events, type) => events.slice(0, events.findIndex((event) => event.type === type) + 1);

test.each(runs)('$file, $name: the overlay agrees with the result', ({ events, result }) => {
  const { nodes, occupied, ended } = painted(events);
  for (const [node, { visits, ports }] of nodes) {
    expect(visits).toBe(result.entered.filter((entered) => entered === node).length);
    expect(new Set(ports.map((port) => `${node}.${port}`))).toEqual(
      new Set(result.path.filter((exit) => exit.startsWith(`${node}.`))),
    );
  }
  expect(new Set(nodes.keys())).toEqual(new Set(result.entered));
  expect(ended).toBe(result.status !== 'waiting');
  const states = [...nodes.values()].map(({ state }) => state);
  expect(states.includes('blocked')).toBe((result.cause ?? result.status) === 'blocked');
  if (ended) expect([occupied.size, states.includes('running'), states.includes('waiting')]).toEqual([0, false, false]);
});

test.each(runs)('$file, $name: each event is in one step, and open lanes share no column', ({ events }) => {
  const trace = blankTrace();
  for (const event of events) {
    const columns = [...record(trace, event).openLanes.values()].map(({ column }) => column);
    expect(new Set([0, ...columns]).size).toBe(columns.length + 1);
  }
  expect(trace.steps.flatMap(({ from, to }) => events.slice(from, to))).toEqual(events);
});

test.each([
  ['done', ['refused'], 'refused'],
  ['done', ['rejected'], 'rejected'],
  ['done', ['expired'], 'expired'],
  ['done', ['ok', 'refused'], 'done'],
  ['done', [], 'done'],
  ['waiting', ['expired'], 'waiting'],
])('a node that is %s and was left by %j is marked %s', (state, ports, mark) => {
  expect(markOf({ state, ports, visits: 2 })).toBe(mark);
});

test('both checks run at once', () => {
  const { plan } = runs.find(({ file }) => file === 'transfer.json');
  const slow = [{ port: 'ok', afterMs: 5 }];
  const { events } = simulate(plan, { name: '', input: { message: 'Hi' }, replies: { fraud: slow, payee: slow } });
  const firstReply = events.findIndex(({ type, scope }) => type === 'call.ended' && scope);
  const { nodes } = painted(events.slice(0, firstReply));
  expect(['checks', 'fraud', 'payee'].map((node) => nodes.get(node).state)).toEqual(['done', 'running', 'running']);
});

test('each branch has a lane of its own from the fan-out to the join, even if it is over before the next begins', () => {
  const { lanes, steps } = transfer('₹75,000 is reviewed').reduce(record, blankTrace());
  const drawn = lanes.map(({ column, firstStep, lastStep }) => [
    column,
    steps[firstStep].visit.node,
    steps[lastStep + 1].visit.node,
  ]);
  expect(drawn).toEqual([
    [1, 'checks', 'checked'],
    [2, 'checks', 'checked'],
  ]);
});

test('an open question is waiting, and is a step of its own', () => {
  const events = transfer('₹75,000 is reviewed');
  const overlay = painted(upTo(events, 'interrupt.opened'));
  expect([overlay.active, overlay.nodes.get('review').state]).toEqual(['review', 'waiting']);
  expect(events.reduce(record, blankTrace()).steps.filter(({ visit }) => visit.node === 'review')).toHaveLength(2);
});

test('a loop counts its visits, and an error shows as failed', () => {
  expect(painted(transfer('Three wrong codes')).nodes.get('tries')).toEqual({
    state: 'done',
    visits: 4,
    ports: ['again', 'exhausted'],
  });
  expect(painted(transfer('The fraud service is down')).nodes.get('fraud').state).toBe('failed');
});

test('a payment in doubt shows as unknown and not as failed, also where the run is cancelled during it', () => {
  const events = transfer('The bank never confirms');
  expect(painted(events).nodes.get('execute').state).toBe('unknown');

  const reply = events.findIndex(({ type, port }) => type === 'call.ended' && port === 'unknown');
  const cancelled = { type: 'run.ended', status: 'unknown', cause: 'cancelled' };
  expect(painted([...events.slice(0, reply + 1), cancelled]).nodes.get('execute').state).toBe('unknown');
});

test.each([
  ['ok', 'done'],
  ['unknown', 'unknown'],
])('a payment that ends %s while the run is stopped in its subgraph is not shown as failed', (port, state) => {
  const paying = (node, scope) => [
    { type: 'node.entered', node, scope },
    { type: 'call.ended', node, scope, port },
  ];
  const cancelled = { type: 'run.ended', status: 'unknown', cause: 'cancelled' };
  const { nodes } = painted([{ type: 'node.entered', node: 'order' }, ...paying('order/pay', 'order#1'), cancelled]);
  expect([nodes.get('order').state, nodes.get('order/pay').state]).toEqual(['unknown', state]);
});

test('an event replaces the entry of its own node and no other', () => {
  const overlay = blankOverlay();
  for (const event of transfer('Three wrong codes').slice(0, -1)) {
    const before = new Map(overlay.nodes);
    paint(overlay, event);
    expect([...overlay.nodes].filter(([node, run]) => node !== event.node && before.get(node) !== run)).toEqual([]);
  }
});

test('a type of event that it does not know changes nothing', () => {
  const events = upTo(transfer('₹75,000 is reviewed'), 'interrupt.opened');
  expect(painted([...events, { type: 'from.the.future', seq: 99, at: 0 }])).toEqual(painted(events));
});

const runsOf = (name) => runs.filter(({ file }) => file === `time/${name}.json`);

test.each([
  ['cooling-off', 'delay.started', 'cool'],
  ['rail-calls-back', 'receive.opened', 'rail'],
])('in %s a card waits from %s on', (name, type, node) => {
  expect(painted(upTo(runsOf(name)[0].events, type)).nodes.get(node).state).toBe('waiting');
});

test.each(runsOf('hold-is-released'))('$name: the write’s card says what became of it', ({ events, result }) => {
  const write = result.effects.find(({ tool }) => tool === 'hold');
  const { nodes, rewound } = painted(events);
  expect(nodes.get('holding').undo).toBe(write?.notUndone ? 'not-undone' : write?.undone ? 'undone' : undefined);
  const start = events.findIndex((event) => event.undoes !== undefined);
  if (start < 0) return;
  expect(painted(events.slice(0, start + 1)).nodes.get('holding').undo).toBe('undoing');
  // The way back covers the edges after the write, and none before it.
  const after = events.filter(({ type, to }) => type === 'node.left' && to).map(({ node }) => node);
  expect([...rewound]).toEqual(after.includes('holding') ? after.slice(after.indexOf('holding')) : []);
});
