import { describe, expect, test } from 'vitest';
import { drive, graph, INT, LOG, play, tool } from '../../test/graphs.ts';

const tools = {
  look: tool('read'),
  pay: tool('irreversible', { concurrencySafe: true }),
  free: tool('irreversible', {
    concurrencySafe: true,
    approvalWaivedWhen: 'true',
    idempotent: true,
    retry: { attempts: 2, backoffMs: 10 },
  }),
};
const state = {
  n: { ...INT, default: 1 },
  m: { ...INT, default: 1 },
  list: { type: 'array', items: INT, default: [1, 2] },
  log: LOG,
};
const call = (name, amount) => ({ kind: 'tool', tool: name, args: amount ? { amount } : {} });
const set = (assign = {}) => ({ kind: 'set', assign });
const approve = (...shows) => ({ kind: 'interrupt', question: '?', shows, authorizes: ['pay'] });
const fanout = (more) => ({ kind: 'fanout', branches: ['a', 'b'], ...more });
const meet = { kind: 'join' };
const after = (port, afterMs) => ({ port, afterMs });
const build = (nodes, edges, more) => graph(nodes, edges, { state, tools, ...more });
const FORK = 'split.a>a split.b>b';

describe('a fan-out with a timeout', () => {
  const timed = (a, more) =>
    build(
      { split: fanout({ timeoutMs: 100, ...more }), a, a2: call('look'), b: call('look'), meet },
      `start.next>split ${FORK} a.ok>a2 a2.ok>meet b.ok>meet meet.ok>done`,
    );

  test('takes a tie as in time', () => {
    expect(play(timed(call('look')), {}, { a: after('ok', 100) }).status).toBe('succeeded');
    expect(play(timed(call('look')), {}, { a: after('ok', 101) })).toMatchObject({ status: 'failed', elapsedMs: 100 });
  });

  test('lets a write finish, retries included, and then leaves by unknown', () => {
    const run = play(timed(call('free')), {}, { a: ['unknown', 'ok'] });
    expect(run).toMatchObject({ status: 'unknown', elapsedMs: 10010, calls: { free: 1 } });
    expect(run.entered).not.toContain('a2');
  });

  test('never starts a branch that was still queued', () => {
    expect(play(timed(call('look'), { maxConcurrent: 1 }), {}, { a: after('ok', 500) }).entered).toEqual([
      'start',
      'split',
      'a',
      'meet',
    ]);
  });

  test('waits for a write in a fan-out inside it', () => {
    const document = build(
      {
        outer: { kind: 'fanout', branches: ['only'], timeoutMs: 100 },
        split: fanout(),
        a: call('free'),
        b: { kind: 'interrupt', question: '?' },
        meet,
        last: meet,
      },
      `start.next>outer outer.only>split ${FORK} a.ok>meet b.approved>meet meet.ok>last last.ok>done`,
    );
    const run = play(document, {}, { a: after('ok', 300) });
    expect(run).toMatchObject({ status: 'unknown', elapsedMs: 300 });
    expect(run.of('interrupt.closed')).toMatchObject([{ at: 100, node: 'b' }]);
    expect(run.entered).not.toContain('meet');
  });
});

test('at one instant the earliest branch runs as far as it can', () => {
  const document = build(
    { split: fanout(), a: call('look'), a2: call('look'), b: call('look'), meet },
    `start.next>split ${FORK} a.ok>a2 a2.ok>meet b.ok>meet meet.ok>done`,
  );
  expect(play(document).entered).toEqual(['start', 'split', 'a', 'a2', 'b', 'meet', 'done']);
  expect(drive(document).effects.map(({ node }) => node)).toEqual(['a', 'b']);
});

test('a blocked run starts no call in any branch, and awaits the write in flight', () => {
  const document = build(
    { split: fanout(), a: call('free'), a2: call('look'), b: call('pay'), meet },
    `start.next>split ${FORK} a.ok>a2 a2.ok>meet b.ok>meet meet.ok>done`,
  );
  expect(play(document, {}, { a: after('ok', 50) })).toMatchObject({
    status: 'unknown',
    cause: 'blocked',
    brokenRules: ['approval:pay'],
    elapsedMs: 50,
    calls: { free: 1, look: 0, pay: 0 },
  });
});

describe('after a join', () => {
  const asked = "[passed('before.ok'), passed('a.ok'), visited('a.ok'), calls('look')]";
  const document = (b) =>
    build(
      {
        before: call('look', 'n'),
        split: fanout(),
        a: call('look', 'n'),
        a2: call('look'),
        b,
        meet,
        done: { output: { asked } },
      },
      `start.next>before before.ok>split ${FORK} a.ok>a2 a2.ok>meet b.next>meet meet.ok>done meet.partial>done`,
    );

  test.each([
    ['what was passed still is', set({ m: '2' }), {}, [true, true, true, 3]],
    ["another branch's write lapses it, even of an equal value", set({ n: 'n' }), {}, [false, false, true, 3]],
    ['a lost branch was visited, but not passed', set(), { a2: 'error' }, [true, false, true, 2]],
  ])('%s', (_name, b, replies, expected) => {
    expect(play(document(b), {}, replies).output.asked).toEqual(expected);
  });

  test('only merge fields come out of items, and loop counts add up', () => {
    const each = build(
      {
        every: { kind: 'foreach', items: 'list', as: 'm', maxItems: 2 },
        rounds: { kind: 'loop', max: 2 },
        a: set({ n: '9', log: '[string(m)]' }),
        meet,
        twice: { kind: 'loop', max: 1 },
      },
      'start.next>every every.each>rounds rounds.again>a a.next>meet rounds.exhausted>meet meet.ok>twice twice.again>every twice.exhausted>done',
    );
    expect(play(each).state).toMatchObject({ n: 1, m: 1, log: ['1', '2'] });
  });

  test('a merged value must fit its schema', () => {
    const capped = graph(
      { split: fanout(), a: set({ log: "['a']" }), b: set({ log: "['b']" }), meet },
      `start.next>split ${FORK} a.next>meet b.next>meet meet.ok>done`,
      { state: { log: { ...LOG, maxItems: 1 } } },
    );
    expect(play(capped)).toMatchObject({ status: 'failed', problem: { node: 'meet' } });
  });
});

describe('an approval', () => {
  const statusOf = (nodes, edges) => play(build(nodes, edges), {}, { ask: 'approved' }).status;
  const every = (items = 'list') => ({ kind: 'foreach', items, as: 'm', maxItems: 2 });
  const EACH = 'start.next>ask ask.approved>every every.each>first first.next>pay pay.ok>meet meet.ok>done';

  test('must have shown every field that the arguments read', () => {
    const edges = 'start.next>ask ask.approved>pay pay.ok>done';
    expect(statusOf({ ask: approve('n'), pay: call('pay', 'n + 1') }, edges)).toBe('succeeded');
    expect(statusOf({ ask: approve('n'), pay: call('pay', 'n + m') }, edges)).toBe('blocked');
    expect(statusOf({ ask: approve('n'), pay: call('pay', "n + calls('look')") }, edges)).toBe('blocked');
  });

  test('from before a fan-out does not count inside it, but does after', () => {
    const before = `start.next>ask ask.approved>split ${FORK} a.ok>meet b.next>meet meet.ok>pay pay.ok>done`;
    const nodes = { ask: approve('n'), split: fanout(), b: set(), meet, pay: call('pay', 'n') };
    expect(statusOf({ ...nodes, a: call('pay', 'n') }, before)).toBe('blocked');
    expect(statusOf({ ...nodes, a: call('look') }, before)).toBe('succeeded');
  });

  test('from a branch counts after the join, unless another branch changed what it showed', () => {
    const edges = 'start.next>split split.a>ask split.b>b ask.approved>meet b.next>meet meet.ok>pay pay.ok>done';
    const nodes = { split: fanout(), ask: approve('n'), meet, pay: call('pay', 'n') };
    expect(statusOf({ ...nodes, b: set({ m: '2' }) }, edges)).toBe('succeeded');
    expect(statusOf({ ...nodes, b: set({ n: '2' }) }, edges)).toBe('blocked');
  });

  test.each([
    ['covers each item', {}, 'succeeded'],
    ['does not cover a computed list', { every: every('list + list.filter(x, false)') }, 'blocked'],
    ['does not cover an item that was rewritten', { first: set({ m: 'm' }) }, 'blocked'],
    ['does not cover a call that ignores the item', { pay: call('pay', '5') }, 'blocked'],
  ])('of a list %s', (_name, change, status) => {
    expect(
      statusOf({ ask: approve('list'), every: every(), first: set(), pay: call('pay', 'm'), meet, ...change }, EACH),
    ).toBe(status);
  });

  test('of a list covers one call in each item', () => {
    const nodes = { ask: approve('list'), every: every(), first: call('pay', 'm'), pay: call('pay', 'm'), meet };
    expect(play(build(nodes, EACH.replace('first.next', 'first.ok')), {}, { ask: 'approved' })).toMatchObject({
      status: 'unknown',
      cause: 'blocked',
      calls: { pay: 1 },
    });
  });
});

test('more than maxItems fails the run before any item starts', () => {
  const document = build(
    { every: { kind: 'foreach', items: 'list', as: 'm', maxItems: 1 }, a: call('look'), meet },
    'start.next>every every.each>a a.ok>meet meet.ok>done',
  );
  expect(play(document)).toMatchObject({ status: 'failed', calls: { look: 0 } });
});
