import { describe, expect, test } from 'vitest';
import { errorsOf, fixture, graph, INT, LOG, TEXT, tool } from '../../test/graphs.ts';
import { compile } from '../index.ts';

const codesOf = (document) => errorsOf(document).map(({ code }) => code);
const set = (assign = {}) => ({ kind: 'set', assign });
const call = (name, args = {}) => ({ kind: 'tool', tool: name, args });
const split = { kind: 'fanout', branches: ['a', 'b'] };
const meet = { kind: 'join' };
const FORK = 'start.next>split split.a>a split.b>b meet.ok>done';
const forked = (
  a,
  b,
  more,
  edges = `a.${a.kind === 'tool' ? 'ok' : 'next'}>meet b.${b.kind === 'tool' ? 'ok' : 'next'}>meet`,
) => graph({ split, a, b, meet, ...more?.nodes }, `${FORK} ${edges}`, more?.rest);
const safe = (more) => tool('write', { concurrencySafe: true, ...more });
const state = { n: { ...INT, default: 0 }, m: INT, total: { ...INT, default: 0, merge: 'sum' }, log: LOG };

describe('one mistake gives one error', () => {
  const ask = { kind: 'interrupt', question: '?' };
  test.each([
    [
      'duplicate-id',
      {
        ...graph({ a: set() }, 'start.next>a a.next>done'),
        nodes: ['start', 'a', 'a'].map((id, index) => ({ id, kind: index ? 'set' : 'start' })),
        edges: [{ from: 'start', port: 'next', to: 'a' }],
      },
    ],
    [
      'duplicate-id',
      graph({ a: { ...ask, choices: [{ port: 'rejected' }] } }, 'start.next>a a.approved>done a.rejected>done'),
    ],
    ['unknown-reference', graph({ a: set() }, 'start.next>a a.nxt>done')],
    ['unknown-reference', graph({ a: set() }, 'start.next>a b.next>done')],
    ['unknown-reference', graph({ a: call('gone') }, 'start.next>a a.ok>done a.empty>done')],
    [
      'unknown-reference',
      graph({ a: set({ mm: '1' }), done: { reply: '{{ m }}' } }, 'start.next>a a.next>done', { state }),
    ],
    ['unknown-reference', graph({ done: { reply: "{{ visited('start.ok') }}" } }, 'start.next>done')],
    ['unknown-reference', graph({ a: { kind: 'loop', max: 1, resetBy: 'start' } }, 'start.next>a a.again>done')],
    ['bad-start', { ...graph({}, 'start.next>done'), nodes: [], edges: [] }],
    ['bad-expression', graph({ a: set({ n: "'one'" }) }, 'start.next>a a.next>done', { state })],
    ['unwired-port', forked(set(), set(), {}, 'a.next>meet')],
    ['bad-branch', forked(set(), set(), {}, 'a.next>b b.next>meet')],
    ['bad-branch', forked(set(), set(), { nodes: { other: meet } }, 'a.next>meet b.next>other other.ok>done')],
    ['bad-branch', forked(set(), set(), {}, 'a.next>meet b.next>split')],
    ['bad-branch', forked(set(), set(), {}, 'a.next>meet b.next>meet meet.partial>a')],
    ['bad-branch', graph({ meet }, 'start.next>meet meet.ok>done')],
    ['unbounded-loop', graph({ a: { kind: 'loop', max: 1 } }, 'start.next>a a.again>done a.exhausted>a')],
    [
      'unbounded-loop',
      graph(
        { a: { kind: 'loop', max: 1, resetBy: 'b' }, b: { kind: 'loop', max: 1, resetBy: 'a' } },
        'start.next>a a.again>b b.again>a',
      ),
    ],
    [
      'unset-field',
      forked(
        set({ m: '1' }),
        set(),
        { nodes: { late: { kind: 'end', outcome: 'failed', reply: '{{ m }}' } }, rest: { state } },
        'a.next>meet b.next>meet meet.partial>late',
      ),
    ],
    ['unset-field', forked(set({ m: '1' }), set({ n: 'm' }), { rest: { state } })],
    [
      'unset-field',
      graph({ a: { ...ask, writes: ['m'] } }, 'start.next>a a.approved>done', {
        state,
        rules: [{ id: 'r', at: { end: true }, require: 'm > 0' }],
      }),
    ],
    [
      'secret-leak',
      graph({ a: { ...ask, shows: ['pin'] } }, 'start.next>a a.approved>done', {
        state: { pin: { ...TEXT, writeOnly: true } },
        inputs: ['pin'],
      }),
    ],
    [
      'secret-leak',
      graph({ a: call('pay', { amount: 'pin' }) }, 'start.next>a a.ok>done', {
        state: { pin: { ...INT, writeOnly: true } },
        inputs: ['pin'],
        tools: { pay: safe() },
      }),
    ],
    [
      'unsafe-parallel',
      forked(
        { kind: 'specialist', instructions: '', tools: ['pay'] },
        set(),
        { rest: { tools: { pay: tool('write') } } },
        'a.succeeded>meet b.next>meet',
      ),
    ],
    [
      'racy-rule',
      forked(call('pay', { amount: 'n' }), set({ n: '1' }), {
        rest: { state, tools: { pay: safe() }, rules: [{ id: 'r', at: { tool: 'pay' }, require: 'args.amount < 5' }] },
      }),
    ],
    [
      'racy-rule',
      forked(call('pay'), call('look'), {
        rest: { tools: { look: tool('read'), pay: safe({ requires: [{ tool: 'look' }] }) } },
      }),
    ],
  ])('%s (%#)', (code, document) => {
    expect(codesOf(document)).toEqual([code]);
  });
});

test("every branch's writes count after ok", () => {
  expect(
    codesOf(forked(set({ m: '1' }), set({ n: '1' }), { nodes: { done: { reply: '{{ m + n }}' } }, rest: { state } })),
  ).toEqual([]);
});

describe('in a foreach', () => {
  const each = (require, reply) =>
    graph(
      {
        every: { kind: 'foreach', items: '[1, 2]', as: 'm', maxItems: 2 },
        a: set({ n: 'm', total: 'm' }),
        b: call('pay', { amount: 'n' }),
        meet,
        done: { reply },
      },
      'start.next>every every.each>a a.next>b b.ok>meet meet.ok>done',
      { state, tools: { pay: safe() }, rules: [{ id: 'r', at: { tool: 'pay' }, require }] },
    );

  test.each([
    ['args.amount < 5', []],
    ['total < 5', ['racy-rule']],
    ["calls('pay') == 0", ['racy-rule']],
    ["!visited('b')", ['racy-rule']],
  ])('the rule %s', (require, codes) => {
    expect(codesOf(each(require))).toEqual(codes);
  });

  test('the item has no value after the join', () => {
    expect(codesOf(each('true', '{{ m }}'))).toEqual(['unset-field']);
  });
});

describe('subgraphs', () => {
  const calling = (name, more) =>
    graph({ a: { kind: 'subgraph', graph: name } }, 'start.next>a a.succeeded>done', more);
  const paying = graph({ a: call('pay') }, 'start.next>a a.ok>done', { tools: { pay: tool('write') } });

  test('may use those beside them, but not reach themselves', () => {
    expect(codesOf(calling('one', { subgraphs: { one: calling('two'), two: paying } }))).toEqual([]);
    expect(codesOf(calling('one', { subgraphs: { one: calling('two'), two: calling('one') } }))).toEqual([
      'unbounded-loop',
    ]);
  });

  test('do not hide a write from a fan-out, or a tool from its rules', () => {
    const document = forked(
      { kind: 'subgraph', graph: 'one' },
      set(),
      { rest: { subgraphs: { one: paying } } },
      'a.succeeded>meet b.next>meet',
    );
    expect(codesOf(document)).toEqual(['unsafe-parallel']);
    expect(codesOf(calling('one', { tools: { pay: tool('read') }, subgraphs: { one: paying } }))).toEqual([
      'aliased-tool',
    ]);
  });

  test('have their errors placed inside them', () => {
    expect(errorsOf(calling('one', { subgraphs: { one: calling('gone') } }))).toMatchObject([
      { subgraph: ['one'], node: 'a' },
    ]);
  });
});

test('warnings', () => {
  const document = graph(
    {
      ask: { kind: 'interrupt', question: '?', shows: ['n'], authorizes: ['pay'] },
      a: call('pay', { amount: 'n + 1' }),
      lost: set(),
    },
    'start.next>ask ask.approved>a a.ok>done lost.next>done',
    { state: { n: state.n, m: INT }, tools: { pay: tool('irreversible'), look: tool('read', { description: '' }) } },
  );
  const { plan, diagnostics } = compile(document);
  expect(plan).toBeDefined();
  expect(diagnostics.map(({ code, node, field, tool: name }) => `${code} ${node ?? field ?? name}`).sort()).toEqual([
    'computed-argument a',
    'unhandled-unknown a',
    'unreachable-node lost',
    'unused-field m',
    'unused-tool look',
    'weak-description look',
  ]);
  expect(compile(fixture('transfer.json')).diagnostics).toEqual([]);
});

test('a chain at the limit of 5,000 nodes compiles', () => {
  const ids = Array.from({ length: 4998 }, (_, index) => `n${index}`);
  const edges = ['start', ...ids].map((id, index) => `${id}.next>${ids[index] ?? 'done'}`).join(' ');
  expect(codesOf(graph(Object.fromEntries(ids.map((id) => [id, set()])), edges))).toEqual([]);
}, 60_000);
