import { describe, expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { objectOf, sketch, toolOf } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

const INT = { type: 'integer' };
const NUMBER = { type: 'number' };
const TEXT = { type: 'string' };
const tools = { look: toolOf('read', { output: objectOf({ n: INT }) }), hold: toolOf('write') };

const proofOf = (document) => prove(planOf(document), resources);
const verdictsOf = (document) => Object.fromEntries(proofOf(document).rules.map(({ id, verdict }) => [id, verdict]));
const at = (node, require, id = 'rule') => ({ id, at: { node }, require });
const call = (id, tool, more) => ({ id, kind: 'tool', tool, ...more });
const router = (id, when) => ({ id, kind: 'router', cases: [{ port: 'yes', when }] });

/** The verdict on `require`, for the inputs that meet `given`. */
function follows(state, given, require) {
  const nodes = [router('gate', given), { id: 'other', kind: 'end', outcome: 'refused' }];
  return proofOf(
    sketch(state, nodes, 'start.next>gate gate.yes>done gate.otherwise>other', { rules: [at('done', require)] }),
  ).rules[0];
}

describe('values', () => {
  test.each([
    [{ x: INT }, 'x < 0', 'x % 2 <= 0 && x / 2 * 2 >= x', 'proved'],
    [{ x: INT }, 'true', 'x + 1 > x', 'broken'],
    [{ x: INT }, 'true', '10 / x < 11', 'broken'],
    [{ x: INT }, 'true', '10 / x < 11 || x == 0', 'proved'],
    [{ x: { ...INT, multipleOf: 100, minimum: 1 } }, 'true', 'x >= 100', 'proved'],
    [{ x: { ...NUMBER, enum: [0.1] } }, 'true', 'x + 0.2 == 0.3', 'broken'],
    [{ x: { ...NUMBER, minimum: 0, maximum: 1e6 } }, 'x * 1.02 <= 100', 'x <= 100', 'proved'],
    [{ x: { ...NUMBER, minimum: 0 } }, 'true', 'x + 1.0 > x', 'broken'],
    [{ x: NUMBER }, 'x > 99', 'x >= 100', 'broken'],
    [{ x: { ...TEXT, minLength: 2 } }, 'true', "x != '' && x != 'a'", 'proved'],
    [{ x: TEXT }, "x.startsWith('IN')", 'size(x) != 12', 'broken'],
    [{ x: { ...TEXT, pattern: '^[A-Z]{4}-\\d{3}$' } }, 'true', "x == 'none'", 'broken'],
    [{ x: TEXT, y: TEXT }, 'x.lowerAscii() == y', 'x.lowerAscii() == y', 'proved'],
    [{ x: { ...objectOf({ n: INT }), required: [] } }, 'true', 'x.n == x.n', 'broken'],
    [{ x: INT, y: { type: 'array', items: INT } }, 'x in y', 'size(y) > 0 && x in y', 'proved'],
    [{ y: { type: 'array', items: INT } }, 'true', 'size(y) < 100', 'broken'],
  ])('of %j where %s, %s is %s', (state, given, require, verdict) => {
    expect(follows(state, given, require).verdict).toBe(verdict);
  });

  test('what is outside the theory is unknown, and is named', () => {
    expect(follows({ x: TEXT }, 'true', 'size(x.trim()) <= size(x)')).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringContaining('x.trim()'),
    });
  });

  test.each([
    ['x > 40000', 50_000],
    ['x > 1234 && x < 1236', 1235],
    ['x < 0', -1],
  ])('a counterexample where %s has x = %i', (given, x) => {
    expect(follows({ x: INT }, given, 'false').counterexample.input).toEqual({ x });
  });
});

describe('blocking', () => {
  const gated = (rules) =>
    sketch({ x: INT }, [{ id: 'first', kind: 'say', text: '' }], 'start.next>first first.next>done', { rules });

  test('a rule is proved where another always blocks before it', () => {
    expect(verdictsOf(gated([at('first', 'x > 5', 'early'), at('done', 'x > 0', 'late')]))).toEqual({
      early: 'broken',
      late: 'proved',
    });
  });

  test('rules at one place are each broken, and the counterexample expects them all', () => {
    const { rules } = proofOf(gated([at('done', 'x > 5', 'strict'), at('done', 'x > 0', 'loose')]));
    expect(rules[1].counterexample.expect).toEqual({ status: 'blocked', brokenRules: ['strict', 'loose'] });
  });

  test("a subgraph's rule has a verdict for each node that runs it", () => {
    const child = sketch({ x: INT }, [], 'start.next>done', { rules: [at('done', 'x > 0')] });
    const nodes = ['1', 'x'].map((x, place) => ({ id: `run${place}`, kind: 'subgraph', graph: 'child', args: { x } }));
    const document = sketch({ x: INT }, nodes, 'start.next>run0 run0.succeeded>run1 run1.succeeded>done', {
      subgraphs: { child },
    });
    expect(verdictsOf(document)).toEqual({ 'run0/rule': 'proved', 'run1/rule': 'broken' });
  });
});

describe('parallel work', () => {
  const forked = (left, right, rules, more) =>
    sketch(
      { x: { ...INT, default: 0 } },
      [
        { id: 'fork', kind: 'fanout', branches: ['a', 'b'], ...more },
        left,
        right,
        { id: 'meet', kind: 'join' },
        { id: 'short', kind: 'end', outcome: 'failed' },
      ],
      `start.next>fork fork.a>left fork.b>right left.${left.tool ? 'ok' : 'next'}>meet right.ok>meet meet.ok>done meet.partial>short`,
      { tools, rules },
    );
  const right = call('right', 'hold');

  test('a branch is blocked before a sibling that is bound to fail once it is answered', () => {
    const { rules } = proofOf(forked(call('left', 'look', { save: { x: '1 / x' } }), right, [at('right', 'false')]));
    expect(rules[0].verdict).toBe('broken');
  });

  test('but not after a sibling that fails before it could begin', () => {
    expect(
      verdictsOf(forked({ id: 'left', kind: 'set', assign: { x: '1 / x' } }, right, [at('right', 'false')])),
    ).toEqual({ rule: 'proved' });
  });

  test('a write that finishes in a branch lost to the timeout counts, and is not passed', () => {
    const rules = [at('meet', "!visited('right.ok') || passed('right.ok')")];
    const left = { id: 'left', kind: 'say', text: '' };
    expect(verdictsOf(forked(left, right, rules))).toEqual({ rule: 'proved' });
    expect(proofOf(forked(left, right, rules, { timeoutMs: 100 })).rules[0].counterexample.replies.right).toMatchObject(
      [{ port: 'ok', afterMs: 101 }],
    );
  });

  const batch = (rules) =>
    sketch(
      { list: { type: 'array', items: INT }, item: { ...INT, default: 0 } },
      [
        router('gate', 'list.all(n, n < 100)'),
        { id: 'every', kind: 'foreach', items: 'list', as: 'item', maxItems: 5000 },
        call('act', 'hold'),
        { id: 'meet', kind: 'join' },
        { id: 'no', kind: 'end', outcome: 'refused' },
      ],
      'start.next>gate gate.yes>every gate.otherwise>no every.each>act act.ok>meet meet.ok>done',
      { tools, rules },
    );

  test('a foreach of thousands is proved without unrolling its items', () => {
    const rules = [
      at('act', 'item < 100', 'each'),
      at('done', "calls('hold') == size(list)", 'all'),
      at('meet', "calls('hold') <= 5000", 'most'),
    ];
    expect(verdictsOf(batch(rules))).toEqual({ each: 'proved', all: 'proved', most: 'proved' });
  });

  test('and is broken by as many items as it takes', () => {
    const [{ counterexample }] = proofOf(batch([at('done', "calls('hold') < 3")])).rules;
    expect(counterexample.input.list).toHaveLength(3);
  });
});

describe('repetition', () => {
  const retrying = (max, require) =>
    sketch(
      {},
      [{ id: 'tries', kind: 'loop', max }, call('act', 'hold')],
      'start.next>tries tries.again>act act.ok>tries tries.exhausted>done',
      { tools, rules: [at('act', require)] },
    );

  test('a loop of a million rounds is proved by induction', () => {
    expect(verdictsOf(retrying(1e6, "calls('hold') < 1000000"))).toEqual({ rule: 'proved' });
  });

  test('a fault in the last of 50 rounds is found', () => {
    expect(verdictsOf(retrying(50, "calls('hold') < 49"))).toEqual({ rule: 'broken' });
  });

  test('a fault beyond every depth is never proved', () => {
    expect(verdictsOf(retrying(1e6, "calls('hold') < 900000"))).toEqual({ rule: 'unknown' });
  });

  test('a specialist may make any number of calls in one step, but none that a rule forbids', () => {
    const clerk = { id: 'clerk', kind: 'specialist', instructions: '', tools: ['hold'], budget: { steps: 2 } };
    const limit = { id: 'limit', at: { tool: 'hold' }, require: "calls('hold') < 500" };
    const rules = [limit, at('done', "calls('hold') <= 500", 'kept'), at('clerk', 'true', 'idle')];
    const working = (all) => sketch({}, [clerk], 'start.next>clerk clerk.succeeded>done', { tools, rules: all });
    expect(verdictsOf(working(rules))).toEqual({ limit: 'enforced', kept: 'proved', idle: 'proved' });
    expect(verdictsOf(working([limit, at('done', "calls('hold') < 4")])).rule).toBe('broken');
  });
});

test('a dead branch and a rule that never applies are reported, and what lies behind the branch is not', () => {
  const nodes = [router('big', 'x > 10'), router('small', 'x < 5'), router('behind', 'x == 1')];
  const edges =
    'start.next>big big.yes>small big.otherwise>done small.yes>behind small.otherwise>done behind.yes>done behind.otherwise>done';
  const rules = [{ ...at('small', 'false', 'never'), when: 'x == 3' }, at('small', 'x > 0', 'always')];
  expect(proofOf(sketch({ x: INT }, nodes, edges, { rules })).diagnostics).toMatchObject([
    { severity: 'warning', code: 'dead-branch', node: 'small', port: 'yes' },
    { severity: 'warning', code: 'vacuous-rule', rule: 'never' },
  ]);
});
