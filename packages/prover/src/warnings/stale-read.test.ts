import { expect, test } from 'vitest';
import { prove } from '../prove/prove.ts';
import { planOf, resources } from '../testing/resources.ts';
import { sketch } from '../testing/small-graphs.ts';
import { ask, hear, look, paying, route, TOOLS, wait } from '../testing/timed-graphs.ts';

const warningsOf = (...parts) =>
  prove(planOf(paying(...parts)), resources).diagnostics.filter(({ code }) => code === 'stale-read');

const REVIEWED = [[look('first'), ask('step')], 'start.next>first first.ok>step step.approved>paying'];
const requiring = (more) => ({ tools: { ...TOOLS, pay: { ...TOOLS.pay, requires: [{ tool: 'look', ...more }] } } });

test.each([
  ['a question', ask('step'), 'approved'],
  ['a delay', wait('step', '1h'), 'next'],
  ['an event', hear('step'), 'ok'],
  ['a subgraph that asks', { id: 'step', kind: 'subgraph', graph: 'inner' }, 'succeeded'],
])('a read goes stale at %s', (_, node, port) => {
  const subgraphs = { inner: sketch({}, [ask('step')], 'start.next>step step.approved>done') };
  expect(
    warningsOf('n > 0', [look('first'), node], `start.next>first first.ok>step step.${port}>paying`, { subgraphs }),
  ).toMatchObject([
    {
      node: 'paying',
      severity: 'warning',
      message: expect.stringMatching(/read at “First”, but the run can wait at “Step”/),
    },
  ]);
});

test('a rule rests on a read that it requires to have passed, or to have been called', () => {
  expect(warningsOf("passed('first.ok')", ...REVIEWED)).toHaveLength(1);
  expect(warningsOf('true', ...REVIEWED, requiring())).toHaveLength(1);
});

test('a wait in another branch holds the call up too', () => {
  const nodes = [...REVIEWED[0], { id: 'fork', kind: 'fanout', branches: ['a', 'b'] }, { id: 'join', kind: 'join' }];
  expect(
    warningsOf(
      'n > 0',
      nodes,
      'start.next>fork fork.a>step fork.b>first first.ok>join step.approved>join join.ok>paying',
    ),
  ).toHaveLength(1);
});

test.each([
  ['no rule reads it', 'args.id > 0', ...REVIEWED],
  ['the wait comes first', 'n > 0', REVIEWED[0], 'start.next>step step.approved>first first.ok>paying'],
  [
    'it is read again',
    'n > 0',
    [...REVIEWED[0], look('again')],
    'start.next>first first.ok>step step.approved>again again.ok>paying',
  ],
  [
    'only a call lies between',
    'n > 0',
    [look('first'), { ...look('other'), save: {} }],
    'start.next>first first.ok>other other.ok>paying',
  ],
  ['its requirement limits its age', 'n > 0', ...REVIEWED, requiring({ withinMs: 60_000 })],
  [
    'a router limits its age',
    'n > 0',
    [...REVIEWED[0], route('young', "since('first.ok') < duration('1h')")],
    'start.next>first first.ok>step step.approved>young young.yes>paying young.otherwise>done',
  ],
])('there is no warning if %s', (_, ...parts) => {
  expect(warningsOf(...parts)).toEqual([]);
});
