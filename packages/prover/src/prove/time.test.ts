import { runScenario } from '@interlock/engine';
import { describe, expect, test } from 'vitest';
import { Unrolling } from '../solve/unrolling.ts';
import { planOf, resources } from '../testing/resources.ts';
import { readJson, sketch, toolOf } from '../testing/small-graphs.ts';
import { ask, hear, look, paying, route, TOOLS, wait } from '../testing/timed-graphs.ts';
import { prove } from './prove.ts';

function verdictOn(document, id = 'rule') {
  const plan = planOf(document);
  const found = prove(plan, resources).rules.find((rule) => rule.id === id);
  if (found.counterexample) expect(runScenario(plan, found.counterexample).failures).toEqual([]);
  return found;
}
const verdictOf = (...parts) => verdictOn(paying(...parts)).verdict;

const FRESH = "since('code.approved') <= duration('5m')";
const atLeast = (time) => `since('start.next') >= duration('${time}')`;
const CODE = [ask('code'), route('young', FRESH)];
const CHECKED = 'start.next>code code.approved>young young.otherwise>done';
const NOTE = { id: 'note', kind: 'set', assign: { n: '1' } };
const FORK = [
  { id: 'fork', kind: 'fanout', branches: ['a', 'b'] },
  { id: 'join', kind: 'join' },
];
const VISIT = { id: 'visit', kind: 'subgraph', graph: 'inner' };
const inner = (nodes, edges) => ({
  subgraphs: { inner: sketch({ n: { type: 'integer', default: 0 } }, nodes, edges) },
});

test('a cooling-off that is too short is broken, and the reason says how long had passed', () => {
  const { reason, counterexample } = verdictOn(readJson('fixtures/graphs/time/cooling-off-too-short.json'), 'cooled');
  expect(reason).toContain('23 h had passed at “Cool”.');
  expect(Object.keys(counterexample.replies)).toEqual(['add']);
});

test('a slow answer is a round time, and comes before an outage', () => {
  const { counterexample } = verdictOn(readJson('fixtures/graphs/time/stale-code.json'), 'fresh');
  expect(counterexample.replies).toEqual({
    code: [{ port: 'approved' }],
    review: [{ port: 'approved', afterMs: 600_000 }],
  });
  expect(counterexample.startAt).toBeUndefined();
});

describe('no wait has an upper bound', () => {
  const model = { id: 'step', kind: 'specialist', instructions: 'Help.' };
  const classifier = { id: 'step', kind: 'classifier', text: "'hi'", intents: [{ port: 'one', examples: ['hi'] }] };
  test.each([
    ['a call', look('step'), 'ok', true],
    ['a question with a time limit', ask('step', 1000), 'approved', true],
    ['a question that expires', ask('step', 1000), 'expired', true],
    ['a delay', wait('step', '1s'), 'next', true],
    ['an event', hear('step'), 'ok', true],
    ['an event that does not come', hear('step'), 'expired', true],
    ['a specialist', model, 'succeeded', false],
    ['a classifier', classifier, 'one', false],
  ])('%s', (_, node, port, needsOutage) => {
    const others = { interrupt: 'approved', receive: 'ok' }[node.kind];
    const spare = port === 'expired' ? ` step.${others}>done` : node.kind === 'classifier' ? ' step.unsure>done' : '';
    const { verdict, reason } = verdictOn(
      paying(FRESH, [...CODE, node], `${CHECKED} young.yes>step step.${port}>paying${spare}`),
    );
    expect(verdict).toBe('broken');
    expect(reason.includes('with a server down')).toBe(needsOutage);
  });
});

describe('no time passes where nothing is awaited', () => {
  test.each([
    ['a set', [NOTE], 'young.yes>note note.next>paying'],
    ['a delay of no time', [wait('step', '0s')], 'young.yes>step step.next>paying'],
    [
      'a delay until a time in the past',
      [{ id: 'step', kind: 'delay', until: "now() - duration('1h')" }],
      'young.yes>step step.next>paying',
    ],
    ['a subgraph', [VISIT], 'young.yes>visit visit.succeeded>paying', inner([NOTE], 'start.next>note note.next>done')],
    ['a fork', [...FORK, NOTE], 'young.yes>fork fork.a>note note.next>join fork.b>join join.ok>paying'],
  ])('%s', (_, nodes, edges, more) => {
    expect(verdictOf(FRESH, [...CODE, ...nodes], `${CHECKED} ${edges}`, more)).toBe('proved');
  });

  test('a join follows at once on the only branch that waits', () => {
    const edges = 'start.next>fork fork.a>code code.approved>join fork.b>note note.next>join join.ok>paying';
    expect(verdictOf(FRESH, [...FORK, ask('code'), NOTE], edges)).toBe('proved');
  });

  test('but a join waits for the slowest branch', () => {
    const edges = 'start.next>fork fork.a>code code.approved>join fork.b>other other.approved>join join.ok>paying';
    expect(verdictOf(FRESH, [...FORK, ask('code'), ask('other')], edges)).toBe('broken');
  });

  test('and a subgraph that fails waits for its undos', () => {
    const tools = {
      hold: toolOf('write', { undo: { tool: 'release' } }),
      release: toolOf('write', { idempotent: true }),
    };
    const nodes = [
      { id: 'holding', kind: 'tool', tool: 'hold' },
      route('early', "now() < timestamp('2026-01-02T00:00:00Z')"),
      { id: 'no', kind: 'end', outcome: 'no_result' },
    ];
    const subgraphs = {
      inner: sketch({}, nodes, 'start.next>holding holding.ok>early early.yes>no early.otherwise>done', { tools }),
    };
    const edges = 'start.next>visit visit.succeeded>done visit.no_result>paying';
    expect(verdictOf("now() < timestamp('2026-01-02T00:00:00Z')", [VISIT], edges, { subgraphs })).not.toBe('proved');
  });
});

describe('a wait takes at least its time', () => {
  const rounds = { id: 'rounds', kind: 'loop', max: 3 };
  const each = (maxConcurrent) => [
    { id: 'each', kind: 'foreach', items: '[1, 2, 3]', as: 'n', maxItems: 3, maxConcurrent },
    FORK[1],
    wait('a', '1h'),
  ];
  const EACH = 'start.next>each each.each>a a.next>join join.ok>paying';
  test.each([
    ['in a row', 3, [wait('a', '1h'), wait('b', '2h')], 'start.next>a a.next>b b.next>paying'],
    [
      'in branches',
      2,
      [...FORK, wait('a', '1h'), wait('b', '2h')],
      'start.next>fork fork.a>a fork.b>b a.next>join b.next>join join.ok>paying',
    ],
    [
      'in a subgraph',
      1,
      [VISIT],
      'start.next>visit visit.succeeded>paying',
      inner([wait('a', '1h')], 'start.next>a a.next>done'),
    ],
    [
      'in a loop',
      3,
      [rounds, wait('a', '1h')],
      'start.next>rounds rounds.again>a a.next>rounds rounds.exhausted>paying',
    ],
    ['in items at once', 1, each(), EACH],
    ['in items one at a time', 3, each(1), EACH],
    ['until a question expires', 1, [ask('a', 3_600_000)], 'start.next>a a.approved>done a.expired>paying'],
    ['until an event is given up', 1, [hear('a', 3_600_000)], 'start.next>a a.ok>done a.expired>paying'],
  ])('%s', (_, hours, nodes, edges, more) => {
    expect(verdictOf(atLeast(`${hours}h`), nodes, edges, more)).toBe('proved');
    expect(verdictOf(atLeast(`${hours}h1ms`), nodes, edges, more)).toBe('broken');
  });

  test('unless its branch is given up', () => {
    const nodes = [{ ...FORK[0], timeoutMs: 1000 }, FORK[1], wait('a', '1h')];
    expect(
      verdictOf(
        atLeast('1h'),
        nodes,
        'start.next>fork fork.a>a fork.b>join a.next>join join.ok>paying join.partial>paying',
      ),
    ).toBe('broken');
  });
});

test('since fails if the node was never left by that port', () => {
  const { verdict, reason } = verdictOn(
    paying(FRESH, [ask('code')], 'start.next>code code.approved>paying code.rejected>paying'),
  );
  expect([verdict, reason]).toEqual(['broken', expect.stringContaining('cannot be worked out')]);
});

test('a cooling-off, and a test of age, hold through any number of rounds', () => {
  const nodes = [wait('cool', '24h'), ...CODE, { id: 'rounds', kind: 'loop', max: 1000 }];
  const edges =
    'start.next>cool cool.next>code code.approved>young young.yes>paying young.otherwise>rounds code.rejected>rounds rounds.again>code rounds.exhausted>done';
  expect(verdictOf(`${FRESH} && ${atLeast('24h')}`, nodes, edges)).toBe('proved');
});

test('a rule on the date is broken by another start', () => {
  const { counterexample } = verdictOn(paying("now() < timestamp('2030-01-01T00:00:00Z')", [], 'start.next>paying'));
  expect(Date.parse(counterexample.startAt)).toBeGreaterThanOrEqual(Date.parse('2030-01-01T00:00:00Z'));
});

test('a rule on the hour of the day is broken by another start', () => {
  expect(verdictOf("now().getHours('Asia/Kolkata') < 17", [], 'start.next>paying')).toBe('broken');
  expect(verdictOf('now().getDayOfWeek() != 0', [], 'start.next>paying')).toBe('broken');
  expect(
    verdictOf(
      'now().getHours() < 17',
      [route('open', 'now().getHours() < 17')],
      'start.next>open open.yes>paying open.otherwise>done',
    ),
  ).toBe('proved');
});

test('a time from the input is followed through a delay, and written into a counterexample', () => {
  const state = { due: { type: 'string', format: 'date-time' } };
  const until = (time) => [[{ id: 'a', kind: 'delay', until: time }], 'start.next>a a.next>paying', { state }];
  expect(verdictOf('now() >= timestamp(due)', ...until('timestamp(due)'))).toBe('proved');
  expect(verdictOf('now() >= timestamp(due)', ...until("timestamp(due) - duration('1h')"))).toBe('broken');
  expect(
    verdictOf("timestamp(due) != timestamp('2031-05-05T10:00:00Z') + duration('1s')", ...until('timestamp(due)')),
  ).toBe('broken');
});

test.each(['now()', 'string(now())'])('a time that is kept in a field as %s reads back the same', (written) => {
  const nodes = [{ id: 'note', kind: 'set', assign: { added: written } }, wait('a', '24h')];
  const aged = (time) =>
    verdictOf(`now() - timestamp(added) >= duration('${time}')`, nodes, 'start.next>note note.next>a a.next>paying', {
      state: { added: { type: 'string', default: '' } },
    });
  expect([aged('24h'), aged('25h')]).toEqual(['proved', 'broken']);
});

test.each([
  ["since('start.next').getHours() >= 24", 'proved'],
  ["since('start.next').getMinutes() > 1440", 'broken'],
  ["since('start.next') + duration('1h') >= duration('25h')", 'proved'],
  ["since('start.next') >= duration('24h1ns')", 'broken'],
  ["since('start.next') >= (n > 0 ? duration('48h') : duration('24h'))", 'proved'],
  ['int(now()) >= 86400', 'proved'],
  ["timestamp('9999-12-31T23:00:00Z') + since('start.next') > now()", 'broken'],
])('after a day, %s is %s', (condition, verdict) => {
  expect(verdictOf(condition, [wait('a', '24h')], 'start.next>a a.next>paying')).toBe(verdict);
});

describe('a requirement on an earlier call', () => {
  const requiring = (requirement, nodes, edges, state) => {
    const tools = { ...TOOLS, pay: { ...TOOLS.pay, requires: [{ tool: 'look', same: ['id'], ...requirement }] } };
    return verdictOn(paying('true', nodes, edges, { tools, state }), 'requires:pay').verdict;
  };
  const WHERE = { where: 'earlier.result.n > 0' };
  const TESTED = 'start.next>first first.ok>good good.otherwise>done';
  const tested = [look('first'), route('good', 'n > 0')];

  test('holds where the graph has tested the result', () => {
    expect(requiring(WHERE, tested, `${TESTED} good.yes>paying`)).toBe('proved');
    expect(requiring(WHERE, [look('first')], 'start.next>first first.ok>paying')).toBe('broken');
  });

  test('goes by the latest call that agrees', () => {
    const edges = `${TESTED} good.yes>second second.ok>paying`;
    expect(requiring(WHERE, [...tested, look('second')], edges)).toBe('broken');
    expect(requiring(WHERE, [...tested, look('second', '2')], edges)).toBe('proved');
    expect(requiring({ ...WHERE, same: [] }, [...tested, look('second', '2')], edges)).toBe('proved');
  });

  test('holds after any number of rounds', () => {
    const edges =
      'start.next>first first.ok>good good.yes>paying good.otherwise>rounds rounds.again>first rounds.exhausted>done';
    expect(requiring({ ...WHERE, withinMs: 1 }, [...tested, { id: 'rounds', kind: 'loop', max: 1000 }], edges)).toBe(
      'proved',
    );
  });

  test('is too old after a wait', () => {
    expect(
      requiring(
        { withinMs: 60_000 },
        [look('first'), ask('review')],
        'start.next>first first.ok>review review.approved>paying',
      ),
    ).toBe('broken');
  });

  test('means the earlier call even if a field is called earlier', () => {
    expect(
      requiring(WHERE, tested, `${TESTED} good.yes>paying`, { earlier: { type: 'boolean', default: false } }),
    ).toBe('proved');
  });
});

test('a plan that reads no clock has none, even with a delay', () => {
  const unrolling = Unrolling.open(
    planOf(paying('true', [wait('a', '1h')], 'start.next>a a.next>paying')),
    resources,
    1,
  );
  const { start, exchanges } = unrolling.encoding;
  unrolling.close();
  expect([start, ...exchanges.map((exchange) => exchange.wait)]).toEqual([undefined, undefined, undefined]);
});

test('a call can end with the code of a quota, or of being sent too late', () => {
  const graph = (code) =>
    paying(`problem.code != '${code}'`, [look('first')], 'start.next>first first.ok>done first.*>paying', {
      tools: { ...TOOLS, look: { ...TOOLS.look, sendWithinMs: 1000 } },
      quotas: { reads: { tools: ['look'], max: 5, windowMs: 1000 } },
    });
  expect(verdictOn(graph('quota')).counterexample.used).toEqual({ reads: 5 });
  expect(verdictOn(graph('too_late')).verdict).not.toBe('proved');
});
