import { LIMITS, MASK, runEventSchema } from '@interlock/shared';
import { describe, expect, test } from 'vitest';
import { drive, fixture, graph, INT, planOf, play, TEXT } from '../../test/graphs.ts';
import { call, ends, hold, holding, object, release, undosOf } from '../../test/holds.ts';
import { ask, fates, loop, OK } from '../../test/payments.ts';
import { markQueued, revealArgs, runScenario, scenarioOf, unwantedAttempts } from '../index.ts';

const no = ends('refused');
const keysOf = ({ effects }, name) => effects.filter(({ tool }) => tool === name).map(({ key }) => key);
const TWO_HOLDS = [{ a: hold('1'), b: hold('2'), no }, 'start.next>a a.unknown>b a.ok>b b.ok>no'];
const HOLD_AND_ASK = [{ a: hold(), q: ask() }, 'start.next>a a.ok>q q.approved>done'];

describe.each(['hold-is-released', 'hold-in-a-lost-branch'])('%s', (name) => {
  const plan = planOf(fixture(`time/${name}.json`));
  test.each(plan.graph.scenarios)('passes "$name", and so does its recording', (scenario) => {
    const { failures, events, result } = runScenario(plan, scenario);
    expect(failures).toEqual([]);
    expect(events.map((event) => runEventSchema.parse(event))).toStrictEqual(events);
    const replayed = runScenario(plan, scenarioOf(plan, events, 'Again'));
    expect(replayed.failures).toEqual([]);
    if (result.status !== 'cancelled') expect(replayed.result.effects).toEqual(result.effects);
  });
});

describe('a run that does not succeed', () => {
  test('undoes its writes one at a time, latest first, and says so', () => {
    const run = play(
      holding(...TWO_HOLDS),
      {},
      { 'a.undo': { port: 'ok', afterMs: 3 }, 'b.undo': { port: 'ok', afterMs: 4 } },
    );
    expect(run).toMatchObject({ status: 'refused', end: 'no', elapsedMs: 7, calls: { hold: 2, release: 2 } });
    const [first, second] = keysOf(run, 'hold');
    expect(run.effects).toMatchObject([
      { node: 'a', undone: true },
      { node: 'b', undone: true },
      { node: 'b', tool: 'release', args: { amount: 2 }, undoes: second, outcome: 'ok' },
      { node: 'a', tool: 'release', args: { amount: 1 }, undoes: first, outcome: 'ok' },
    ]);
    expect(run.args).toMatchObject({ a: { amount: 1 }, 'b.undo': { amount: 2 } });
  });

  test('gives equal writes undos with keys of their own', () => {
    const run = play(holding({ a: hold(), b: hold(), no }, 'start.next>a a.ok>b b.ok>no'));
    expect(new Set(keysOf(run, 'release')).size).toBe(2);
  });

  test.each([
    ['a broken rule', 'blocked', { rules: [{ id: 'r', at: { node: 'x' }, require: 'false' }] }, '1'],
    [
      'a broken end rule',
      'blocked',
      { rules: [{ id: 'r', at: { end: true }, require: "calls('release') == 1" }] },
      '1',
    ],
    ['a failing expression', 'failed', {}, '1 / (n - 5)'],
    ['the limit on steps', 'exhausted', { limits: { maxSteps: 2 } }, '1'],
  ])('undoes after %s', (_name, status, more, n) => {
    const run = play(
      holding({ a: hold(), x: { kind: 'set', assign: { n } } }, 'start.next>a a.ok>x x.next>done', more),
    );
    expect([run.status, undosOf(run)]).toEqual([status, [5]]);
  });

  test('undoes a write whose result could not be saved', () => {
    const run = play(holding({ a: hold('5', { save: { n: '1 / (n - 5)' } }) }, 'start.next>a a.ok>done'));
    expect([run.status, undosOf(run)]).toEqual(['failed', [5]]);
  });

  test('undoes after growing too large', () => {
    const run = drive(holding(...HOLD_AND_ASK));
    run.run.snapshot.size = LIMITS.runBytes;
    run.reply(OK);
    run.reply(OK);
    expect(run.result()).toMatchObject({ status: 'failed', problem: { code: 'too_large' }, calls: { release: 1 } });
  });

  test('undoes after using up the work of a step', () => {
    const nodes = {
      a: hold(),
      l: loop({ max: 100_000 }),
      x: { kind: 'set', assign: { n: 'size(list.map(i, list.map(j, j)))' } },
    };
    const more = {
      state: { list: { type: 'array', items: INT, default: Array(200).fill(1) } },
      limits: { maxSteps: 100_000 },
    };
    const run = drive(holding(nodes, 'start.next>a a.ok>l l.again>x x.next>l l.exhausted>done', more));
    run.reply(OK);
    run.reply(OK);
    expect(run.result()).toMatchObject({ status: 'failed', calls: { release: 1 } });
    expect(run.result().problem.message).toContain('units of work');
  });

  test('undoes after its deadline, which does not cut the undo short', () => {
    const run = drive(holding(...HOLD_AND_ASK), {}, 'run', { ms: 100 });
    run.reply(OK);
    run.send({ type: 'tick', now: 100 });
    run.send({ type: 'tick', now: 200 });
    expect(run.result().status).toBe('running');
    run.reply(OK);
    expect(run.result()).toMatchObject({ status: 'exhausted', calls: { release: 1 } });
  });

  test('waits for a write in flight and its look-up, and a second cancel changes nothing', () => {
    const run = drive(holding(...HOLD_AND_ASK, { hold: { verify: { tool: 'find', args: { key: 'key' } } } }));
    run.send({ type: 'cancel' });
    run.reply({ port: 'timeout' });
    expect(run.last('call').tool).toBe('find');
    run.reply({ port: 'ok', value: { id: 1 } });
    markQueued(run.run.snapshot, run.last('call'));
    expect(run.send({ type: 'cancel' })).toMatchObject({ effects: [], events: [] });
    expect(unwantedAttempts(run.run.snapshot)).toEqual([]);
    expect(run.send({ type: 'sent', id: run.last('call').id }).rejection).toBeUndefined();
    run.reply(OK);
    expect(run.result()).toMatchObject({ status: 'cancelled', calls: { hold: 1, release: 1 } });
  });

  test('sends an undo that a restart cut off again, with its key', () => {
    const run = drive(holding(...HOLD_AND_ASK));
    run.reply(OK);
    run.send({ type: 'cancel' });
    const first = run.last('call');
    run.send({ type: 'recover' });
    expect(run.last('call')).toMatchObject({ key: first.key, tool: 'release', undo: true });
    expect(run.last('call').id).not.toBe(first.id);
    run.reply(OK);
    expect(run.result().status).toBe('cancelled');
  });

  test('undoes at an end that keeps its outcome', () => {
    const run = play(
      holding({ a: hold(), no: ends('refused', { afterEffects: true }) }, 'start.next>a a.ok>no'),
      {},
      { 'a.undo': 'error' },
    );
    expect(run).toMatchObject({ status: 'unknown', cause: 'refused' });
  });
});

describe('an undo', () => {
  test('has its tool’s timeout, retries and look-up', () => {
    const more = {
      release: { timeoutMs: 10, retry: { attempts: 2, backoffMs: 5 }, verify: { tool: 'find', args: { key: 'key' } } },
    };
    const document = holding({ a: hold(), no }, 'start.next>a a.ok>no', more);
    const found = play(document, {}, { 'a.undo': 'unknown' });
    expect(found).toMatchObject({ status: 'refused', elapsedMs: 25, calls: { release: 1 } });
    const missed = play(document, {}, { 'a.undo': 'unknown', 'a.undo.verify': 'empty' });
    expect(missed).toMatchObject({ status: 'unknown', cause: 'refused' });
    const { replies } = scenarioOf(planOf(document), missed.events, 'Again');
    expect(replies).toMatchObject({ 'a.undo': [{ port: 'unknown' }], 'a.undo.verify': [{ port: 'empty' }] });
  });

  test('is seen by no rule', () => {
    const more = {
      release: { requires: [{ tool: 'check' }] },
      rules: [{ id: 'r', at: { tool: 'release' }, require: 'false' }],
    };
    const run = play(holding(...TWO_HOLDS, more));
    expect([run.status, undosOf(run), run.of('rule.checked')]).toEqual(['refused', [2, 1], []]);
  });

  test.each(['error', 'refused', 'unknown'])('that ends %s leaves the run unknown, and the others are made', (port) => {
    const run = play(holding(...TWO_HOLDS), {}, { 'b.undo': port });
    expect(run).toMatchObject({ status: 'unknown', cause: 'refused', end: 'no' });
    expect(run.effects.slice(0, 2).map(({ undone, notUndone }) => [undone, notUndone?.slice(0, 9)])).toEqual([
      [true, undefined],
      [undefined, '“Release”'],
    ]);
  });

  test('of a write in doubt is made if it needs no result, and the run is still unknown', () => {
    const run = play(holding(...TWO_HOLDS), {}, { a: 'unknown' });
    expect([run.status, run.cause, undosOf(run)]).toEqual(['unknown', 'refused', [2, 1]]);
  });

  test.each([
    ['fail', { amount: '1 / (args.amount - 2)' }, {}],
    ['do not fit', { amount: 'args.amount' }, { input: object({ amount: { ...INT, maximum: 1 } }) }],
  ])('whose arguments %s is not made', (_name, args, release) => {
    const run = play(holding(...TWO_HOLDS, { hold: { undo: { tool: 'release', args } }, release }));
    expect([run.status, run.calls.release, run.of('undo.failed').map(({ node }) => node)]).toEqual([
      'unknown',
      1,
      ['b'],
    ]);
  });

  test('keeps the write’s secrets until it is sent, and shows none', () => {
    const secret = { ...TEXT, writeOnly: true };
    const run = drive(
      holding({ a: { ...call('hold'), args: { pin: 'code' } }, q: ask() }, HOLD_AND_ASK[1], {
        hold: {
          input: object({ pin: secret }),
          output: object({ token: secret, id: TEXT }),
          example: { token: 't', id: 'i' },
          undo: { tool: 'release', args: { pin: 'args.pin', token: 'result.token', id: 'result.id', of: 'key' } },
        },
        release: { input: object({ pin: secret, token: secret, id: TEXT, of: TEXT }) },
      }),
    );
    const { key } = run.last('call');
    run.reply({ port: 'ok', value: { token: 'token-0815', id: 'for code-4711' } });
    run.send({ type: 'cancel' });
    expect(run.last('call').args).toEqual({ pin: MASK, token: MASK, id: MASK, of: key });
    expect(revealArgs(run.run, run.last('call'))).toEqual({
      pin: 'code-4711',
      token: 'token-0815',
      id: 'for code-4711',
      of: key,
    });
    const during = JSON.stringify(run.run.snapshot);
    run.reply({ port: 'error', message: 'No token-0815 for code-4711' });
    expect(during + JSON.stringify([run.events, run.effects, run.run])).not.toMatch(/code-4711|token-0815/);
  });
});

describe('a write is not outstanding', () => {
  test.each([
    ['ok', []],
    ['unknown', []],
    ['refused', [1]],
  ])('once a payment after it has ended %s', (port, before) => {
    const nodes = { a: hold('1'), p: call('pay'), b: hold('2'), no };
    const run = play(holding(nodes, 'start.next>a a.ok>p p.ok>b p.unknown>b p.refused>b b.ok>no'), {}, { p: port });
    expect(undosOf(run)).toEqual([2, ...before]);
  });

  test('if the payment was in flight when the run was cancelled', () => {
    const run = drive(holding({ a: hold(), p: call('pay') }, 'start.next>a a.ok>p p.ok>done p.unknown>done'));
    run.reply(OK);
    run.send({ type: 'cancel' });
    run.reply(OK);
    expect(run.result()).toMatchObject({ status: 'unknown', cause: 'cancelled', calls: { release: 0 } });
  });

  test('unless that payment is in another branch of its fork', () => {
    const nodes = {
      a: hold('1'),
      f: { kind: 'fanout', branches: ['x', 'y'] },
      b: hold('2'),
      p: call('pay'),
      j: { kind: 'join' },
      no,
    };
    const document = holding(nodes, 'start.next>a a.ok>f f.x>b f.y>p b.ok>j p.ok>j j.ok>no j.unknown>no');
    expect(undosOf(play(document, {}, { p: { port: 'ok', afterMs: 5 } }))).toEqual([2]);
  });

  test('in the item of a batch that paid', () => {
    const nodes = {
      f: { kind: 'foreach', items: '[1, 2, 3]', as: 'n', maxItems: 3 },
      a: hold('n'),
      p: call('pay'),
      j: { kind: 'join' },
    };
    const document = holding(nodes, 'start.next>f f.each>a a.ok>p p.ok>j j.ok>done j.unknown>done');
    expect(undosOf(play(document, {}, { p: ['refused', 'ok', 'refused'] }))).toEqual([3, 1]);
  });

  test('when it is repeated after its payment', () => {
    const nodes = { a: hold(), c: call('check'), p: call('pay'), d: call('check'), l: loop({ max: 1 }), no };
    const edges = 'start.next>a a.ok>c c.ok>p p.ok>d p.unknown>no d.ok>done d.error>l l.again>a l.exhausted>no';
    const run = play(holding(nodes, edges), {}, { c: ['ok', 'error'], d: 'error' });
    expect([fates(run, 'hold'), undosOf(run)]).toEqual([['new sent ok', 'repeat unsent ok'], []]);
  });

  test('twice, if two calls had its key', () => {
    const run = play(
      holding({ a: hold(), b: hold(), no }, 'start.next>a a.ok>b a.unknown>b b.ok>no'),
      {},
      { a: 'unknown' },
    );
    expect([run.status, undosOf(run), run.effects.map(({ undone }) => undone)]).toEqual([
      'refused',
      [5],
      [true, true, undefined],
    ]);
  });
});

describe('the graph’s own call of the undo tool', () => {
  const releasing = (amount, more) =>
    holding({ a: hold(), r: release(amount), no }, 'start.next>a a.ok>r a.unknown>r r.ok>no r.*>no', more);

  test('undoes the write only with the arguments of its undo, and only if it ends ok', () => {
    expect(undosOf(play(releasing('5')))).toEqual([]);
    expect(undosOf(play(releasing('6')))).toEqual([5]);
    expect(undosOf(play(releasing('5'), {}, { r: 'error' }))).toEqual([5]);
    expect(play(releasing('5'), {}, { a: 'unknown' }).status).toBe('refused');
  });

  test('lends its key to the undo if it ended unknown', () => {
    const [own, undo] = keysOf(play(releasing('5'), {}, { r: 'unknown' }), 'release');
    expect(undo).toBe(own);
  });

  test('undoes one of two equal writes', () => {
    const run = play(holding({ a: hold(), b: hold(), r: release(), no }, 'start.next>a a.ok>b b.ok>r r.ok>no'));
    expect(run.effects.flatMap(({ undoes, node }) => (undoes ? node : []))).toEqual(['a']);
  });

  test('is not undone in turn', () => {
    const more = { hold: { idempotent: true }, release: { undo: { tool: 'hold', args: { amount: 'args.amount' } } } };
    expect(play(releasing('5', more)).calls).toMatchObject({ hold: 1, release: 1 });
  });

  test.each(['ok', 'unknown'])('gives a write that ended %s a new key', (port) => {
    const nodes = { a: hold(), r: release(), b: hold() };
    const run = play(holding(nodes, 'start.next>a a.ok>r a.unknown>r r.ok>b b.ok>done'), {}, { a: port });
    expect(new Set(keysOf(run, 'hold')).size).toBe(2);
  });

  const retried = (args) =>
    holding(
      {
        a: hold('5', { save: { n: 'result.id' } }),
        p: { ...call('pay'), args },
        r: release(),
        c: call('check'),
        l: loop(),
        no,
      },
      'start.next>a a.ok>p p.ok>r p.unknown>no r.ok>c c.ok>done c.error>l l.again>a l.exhausted>no',
      { hold: { output: object({ id: INT }), example: { id: 1 } } },
    );
  const replies = { a: [1, 2].map((id) => ({ port: 'ok', value: { id } })), c: ['error', 'ok'] };

  test('is made anew by a retry, as its write is, while the payment is a repeat', () => {
    const run = play(retried({}), {}, replies);
    const twice = ['new sent ok', 'new sent ok'];
    expect([fates(run, 'hold'), fates(run, 'release'), fates(run)]).toEqual([
      twice,
      twice,
      ['new sent ok', 'repeat unsent ok'],
    ]);
  });

  test('does not let a retry pay again for the new write', () => {
    expect(fates(play(retried({ amount: 'n' }), {}, replies))).toEqual(['new sent ok', 'new unsent unknown']);
  });
});

describe('for `requires`, a write that was undone counts as not made', () => {
  const statusOf = (steps, requirement, replies = {}) => {
    const nodes = { ...steps, use: { ...call('check'), args: { amount: '5' } } };
    const ids = ['start', ...Object.keys(nodes), 'done'];
    const edges = ids
      .slice(1, -1)
      .flatMap((id, place) =>
        ['ok', 'refused', 'unknown'].slice(0, id === 'use' ? 1 : 3).map((port) => `${id}.${port}>${ids[place + 2]}`),
      );
    const document = holding(nodes, `start.next>${ids[1]} ${edges.join(' ')}`);
    document.tools.check.requires = [{ tool: 'hold', ...requirement }];
    return play(document, {}, replies).brokenRules.length > 0 ? 'unmet' : 'met';
  };
  const same = { same: ['amount'] };

  test.each([
    ['unmet', 'its only call is undone', { a: hold(), r: release() }, same],
    ['met', 'the undo fails', { a: hold(), r: release() }, same, { r: 'refused' }],
    ['met', 'it is made again', { a: hold(), r: release(), b: hold() }, same],
    ['met', 'another write is undone', { a: hold(), b: hold('6'), r: release('6') }, same],
    ['met', 'any call will do, and one stands', { a: hold('1'), b: hold('2'), r: release('2') }, {}],
    ['met', 'an equal one before it stands', { a: hold(), b: hold(), r: release() }, same],
    ['met', 'a later one in doubt is undone', { a: hold(), b: hold(), r: release() }, same, { b: 'unknown' }],
    [
      'unmet',
      'the one before it was refused',
      { a: hold(), b: hold(), c: hold(), r: release() },
      same,
      { b: 'refused' },
    ],
    [
      'unmet',
      'only it met `where`',
      { a: hold('1'), b: hold('2'), r: release('2') },
      { where: 'earlier.args.amount == 2' },
    ],
    [
      'met',
      'one that stands meets `where`',
      { a: hold('1'), b: hold('2'), r: release('2') },
      { where: 'earlier.args.amount == 1' },
    ],
  ])('it is %s if %s', (expected, _name, steps, requirement, replies) => {
    expect(statusOf(steps, requirement, replies)).toBe(expected);
  });

  test.each([
    [{ x: release(), y: call('find') }, {}, 'blocked'],
    [{ x: hold(), y: hold() }, {}, 'succeeded'],
    [{ x: hold(), y: hold() }, { x: 'refused' }, 'blocked'],
  ])('across a join', (branches, replies, status) => {
    const nodes = {
      a: hold(),
      f: { kind: 'fanout', branches: ['x', 'y'] },
      ...branches,
      j: { kind: 'join' },
      use: { ...call('check'), args: { amount: '5' } },
    };
    const document = holding(nodes, 'start.next>a a.ok>f f.x>x f.y>y x.ok>j x.refused>j y.ok>j j.ok>use use.ok>done');
    document.tools.check.requires = [{ tool: 'hold', ...same }];
    expect(play(document, {}, replies).status).toBe(status);
  });
});

test('an undo gives back what its write took of a quota, and takes nothing itself', () => {
  const quotas = { held: { tools: ['hold'], max: 1 }, freed: { tools: ['release'], max: 1 } };
  const run = play(
    holding({ a: hold(), r: release(), b: hold(), no }, 'start.next>a a.ok>r r.ok>b b.ok>no', { quotas }),
  );
  expect(run.calls).toMatchObject({ hold: 2, release: 2 });
  expect(run.of('quota.released').map(({ quota }) => quota)).toEqual(['held', 'held']);
});

describe('a subgraph visit', () => {
  const inner = holding({ a: hold('1'), b: hold('2'), c: call('check') }, 'start.next>a a.ok>b b.ok>c c.ok>done', {
    connection: 'inner',
  });
  const visit = (more = {}) => ({ kind: 'subgraph', graph: 'inner', ...more });
  const around = (nodes, edges) => holding(nodes, edges, { subgraphs: { inner } });
  const document = around({ h: hold('9'), s: visit(), no }, 'start.next>h h.ok>s s.succeeded>no s.failed>done');

  test('undoes its own writes before it is left', () => {
    const run = play(document, {}, { 's/c': 'error', 's/a.undo': { port: 'ok', afterMs: 4 } });
    expect([run.status, undosOf(run), run.calls.release]).toEqual(['succeeded', [2, 1], 0]);
    expect(run.of('node.left').at(-1)).toMatchObject({ node: 's', port: 'failed', at: 4 });
  });

  test('leaves by unknown if an undo fails', () => {
    const run = play(document, {}, { 's/c': 'error', 's/b.undo': 'error' });
    expect([run.status, run.path.at(-1), undosOf(run)]).toEqual(['unknown', 's.unknown', [2, 1, 9]]);
  });

  test.each([
    ['done', 'succeeded', undefined],
    ['no', 'unknown', 'refused'],
  ])('whose undo failed, and whose unknown leads to %s, ends the run %s', (end, status, cause) => {
    const handled = around({ s: visit(), no }, `start.next>s s.succeeded>done s.failed>no s.unknown>${end}`);
    const run = play(handled, {}, { 's/c': 'error', 's/b.undo': 'error' });
    expect([run.status, run.cause]).toEqual([status, cause]);
  });

  test('hands its writes to its caller if it succeeds', () => {
    const run = play(document, {}, { 's/a.undo': 'refused' });
    expect([run.status, undosOf(run)]).toEqual(['unknown', [2, 1, 9]]);
    expect(run.of('call.started').at(-2)).toMatchObject({ node: 's/a', scope: 's#1' });
    expect(scenarioOf(planOf(document), run.events, 'Again').replies['s/a.undo']).toEqual([{ port: 'refused' }]);
  });

  test('undoes when its time is up, and its time limit does not stop an undo', () => {
    const limited = around({ s: visit({ budget: { ms: 10 } }) }, 'start.next>s s.succeeded>done');
    const slow = { port: 'ok', afterMs: 20 };
    const late = play(limited, {}, { 's/c': slow, 's/b.undo': slow });
    expect([late.path.at(-1), late.elapsedMs, undosOf(late)]).toEqual(['s.exhausted', 30, [2, 1]]);
    const failed = play(limited, {}, { 's/c': 'error', 's/b.undo': slow });
    expect([failed.path.at(-1), undosOf(failed)]).toEqual(['s.failed', [2, 1]]);
  });

  test.each([
    [OK, 'cancelled'],
    [{ port: 'refused' }, 'unknown'],
  ])('that is undoing when the run is cancelled has each write undone once', (outcome, status) => {
    const run = drive(document);
    for (const reply of [OK, OK, OK, { port: 'error' }]) run.reply(reply);
    run.send({ type: 'cancel' });
    for (const reply of [outcome, OK, OK]) run.reply(reply);
    expect([run.result().status, undosOf(run.result())]).toEqual([status, [2, 1, 9]]);
  });

  test('in a lost branch is not forgotten if its undo failed and the run is then cancelled', () => {
    const nodes = { f: { kind: 'fanout', branches: ['x', 'y'] }, s: visit(), q: ask(), j: { kind: 'join' } };
    const run = drive(around(nodes, 'start.next>f f.x>s f.y>q s.succeeded>j q.approved>j j.ok>done'));
    for (const reply of [OK, OK, { port: 'error' }, { port: 'error' }, OK]) run.reply(reply);
    run.send({ type: 'cancel' });
    expect(run.result()).toMatchObject({ status: 'unknown', cause: 'cancelled' });
  });

  test('that is tried again makes its writes with new keys', () => {
    const retrying = around(
      { s: visit(), l: loop() },
      'start.next>s s.succeeded>done s.failed>l l.again>s l.exhausted>done',
    );
    const run = play(retrying, {}, { 's/c': ['error', 'ok'] });
    expect([new Set(keysOf(run, 'hold')).size, undosOf(run)]).toEqual([4, [2, 1]]);
  });

  test('that a specialist called undoes too', () => {
    const nodes = { m: { kind: 'specialist', instructions: 'Hold.', tools: [{ graph: 'inner' }] } };
    const asked = graph(nodes, 'start.next>m m.succeeded>done', { subgraphs: { inner } });
    const replies = { m: { port: 'succeeded', calls: [{ tool: 'inner', port: 'ok' }] }, 'm/c': 'error' };
    const run = play(asked, {}, replies);
    expect([run.status, undosOf(run)]).toEqual(['succeeded', [2, 1]]);
    expect(play(asked, {}, { ...replies, 'm/a.undo': 'error' }).path.at(-1)).toBe('m.unknown');
  });
});

describe('a specialist’s writes', () => {
  const nodes = { m: { kind: 'specialist', instructions: 'Hold.', tools: [{ tool: 'hold' }, { tool: 'release' }] } };
  const document = holding(nodes, 'start.next>m m.succeeded>done');
  const calling = (...tools) => ({
    port: 'failed',
    calls: tools.map((tool) => ({ tool, args: { amount: 5 }, port: 'ok' })),
  });

  test('are undone once for each key', () => {
    const run = play(document, {}, { m: calling('hold', 'hold'), 'm.undo': 'error' });
    expect([run.status, undosOf(run)]).toEqual(['unknown', [5]]);
    expect(runScenario(planOf(document), scenarioOf(planOf(document), run.events, 'Again')).failures).toEqual([]);
  });

  test('get new keys after it has undone them itself, and so do its undos', () => {
    const run = play(document, {}, { m: calling('hold', 'release', 'hold', 'release') });
    expect([new Set(run.effects.map(({ key }) => key)).size, undosOf(run)]).toEqual([4, []]);
  });
});
