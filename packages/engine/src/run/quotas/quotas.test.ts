import { describe, expect, test } from 'vitest';
import { drive, errorsOf, fixture, graph, INT, planOf, play, TEXT, tool } from '../../../test/graphs.ts';
import { ask, FAILS_ONCE, fates, loop, notify, OK, pay, paying } from '../../../test/payments.ts';
import { releasesOfDoubts, runScenario, scenarioOf, simulate } from '../../index.ts';

const DAY = 86_400_000;
const cap = (max, more = {}) => ({ tools: ['pay'], amount: 'args.amount', max, ...more });
const portsOf = ({ of }, node) =>
  of('node.left')
    .filter((left) => left.node.endsWith(node))
    .map(({ port }) => port);
const once = (quotas, more = {}, amount = 'n') =>
  paying({ pay: pay(amount) }, 'start.next>pay pay.ok>done', { quotas, inputs: ['n'], ...more });
const twice = (quotas, more = {}) =>
  paying({ a: pay('5'), b: pay('6') }, 'start.next>a a.*>b a.unknown>b a.ok>b b.ok>done', { quotas, ...more });
const totalsOf = ({ quotas }) => quotas.counts().map(({ total }) => total);

test.each(fixture('time/daily-limit.json').scenarios)('a daily limit: $name', (scenario) => {
  expect(runScenario(planOf(fixture('time/daily-limit.json')), scenario).failures).toEqual([]);
});

describe.each([
  ['of one run', {}],
  ['with a window', { windowMs: DAY }],
])('a quota %s', (_, kind) => {
  test('lets a call reach its limit, and refuses the next without making it', () => {
    expect(play(twice({ cap: cap(11, kind) })).calls.pay).toBe(2);
    const run = play(twice({ cap: cap(10, kind) }));
    expect([run.calls.pay, run.of('call.started').length, run.problem.code]).toEqual([1, 1, 'quota']);
    expect(run.problem.message).toMatch(
      /the quota “cap” allows 10 in .*, of which 5 is left, and this would take 6\.$/,
    );
  });

  test('counts calls if it has no amount', () => {
    expect(play(twice({ cap: cap(1, { ...kind, amount: undefined }) })).calls.pay).toBe(1);
  });

  test('has a count for each value of `by`', () => {
    expect(play(twice({ cap: cap(6, { ...kind, by: 'args.amount' }) })).calls.pay).toBe(2);
  });

  test.each([
    ['a negative amount', { amount: '-1' }],
    ['an amount that fails', { amount: '1 / (n - 5)' }],
    ['an amount that is no number', { amount: "dyn('1')" }],
    ['a `by` that fails', { by: '1 / (n - 5)' }],
  ])('refuses %s', (__, more) => {
    const run = play(once({ cap: cap(100, { ...kind, ...more }) }));
    expect([run.status, run.problem.code, run.calls.pay]).toEqual(['refused', 'quota', 0]);
  });

  test.each([
    ['refused', 'ok'],
    ['error', 'ok'],
    ['ok', 'refused'],
    ['unknown', 'refused'],
  ])('after a call that ends %s, sees the next end %s', (first, second) => {
    expect(portsOf(play(twice({ cap: cap(10, kind) }), {}, { a: first }), 'b')).toEqual([second]);
  });

  test('reserves nothing if another quota of the call refuses it', () => {
    const quotas = { wide: cap(11, kind), narrow: cap(0, { ...kind, amount: 'args.amount == 5 ? 1 : 0' }) };
    const run = play(twice(quotas));
    expect(run.of('quota.reserved').map(({ quota, amount }) => `${quota} ${amount}`)).toEqual(['wide 6', 'narrow 0']);
  });

  test('reserves nothing for a repeat', () => {
    const edges = 'start.next>tries tries.again>pay pay.ok>tell tell.ok>done tell.error>tries';
    const document = paying({ pay: pay(), tell: notify, tries: loop() }, edges, { quotas: { cap: cap(5, kind) } });
    const run = play(document, {}, { tell: FAILS_ONCE });
    expect([fates(run), run.of('quota.reserved').length]).toEqual([['new sent ok', 'repeat unsent ok'], 1]);
  });

  test.each([
    [5, 'ok', [5]],
    [3, 'ok', [5]],
    [10, 'ok', [5, 5]],
    [11, 'refused', [5]],
  ])(
    'counts what a repeat for %i, which keyFrom allows, asks for beyond its call in doubt',
    (amount, port, amounts) => {
      const input = { type: 'object', properties: { amount: INT, order: TEXT } };
      const forOrder = (source) => ({ ...pay(), args: { amount: source, order: "'A1'" } });
      const document = paying(
        { a: forOrder('5'), b: forOrder(`${amount}`) },
        'start.next>a a.ok>done a.unknown>b b.ok>done',
        {
          pay: { input, idempotent: true, keyFrom: ['order'] },
          quotas: { cap: cap(10, kind) },
        },
      );
      const run = play(document, {}, { a: 'unknown' });
      expect([portsOf(run, 'b'), run.of('quota.reserved').map((event) => event.amount)]).toEqual([[port], amounts]);
      expect(run.status).toBe(port === 'ok' ? 'succeeded' : 'unknown');
    },
  );

  test('adds up decimals exactly', () => {
    const input = { type: 'object', properties: { amount: { type: 'number' } } };
    const more = { pay: { input }, quotas: { cap: cap(0.3, kind) } };
    const document = paying({ a: pay('0.1'), b: pay('0.2') }, 'start.next>a a.ok>b b.ok>done', more);
    expect(play(document).status).toBe('succeeded');
  });

  test('counts the calls that other items have in flight, each in its own visit to a subgraph', () => {
    const inner = once({ cap: cap(10, kind) });
    const nodes = {
      each: { kind: 'foreach', items: '[4, 5, 3, 1]', as: 'n', maxItems: 4 },
      sub: { kind: 'subgraph', graph: 'inner', args: { n: 'n' } },
      all: { kind: 'join' },
    };
    const edges = 'start.next>each each.each>sub sub.succeeded>all sub.refused>all all.ok>done';
    const run = play(
      graph(nodes, edges, { state: { n: INT }, subgraphs: { inner } }),
      {},
      { 'sub/pay': { port: 'ok', afterMs: 10 } },
    );
    expect(run.of('call.started').map(({ args }) => args.amount)).toEqual([4, 5, 1]);
  });

  describe('on a specialist’s tool', () => {
    const clerk = { kind: 'specialist', instructions: 'Help.', tools: ['pay'] };
    const more = { pay: { approvalWaivedWhen: undefined }, quotas: { cap: cap(10, kind) } };
    const document = paying({ clerk }, 'start.next>clerk clerk.succeeded>done', more);

    test('denies a call before anyone is asked, and reserves nothing for one that is rejected', () => {
      const calls = [11, 10, 9].map((amount) => ({ tool: 'pay', args: { amount }, port: 'ok', approved: amount < 10 }));
      const run = play(document, {}, { clerk: { port: 'succeeded', calls } });
      expect(run.of('interrupt.opened').map(({ interrupt }) => interrupt.shows.amount)).toEqual([10, 9]);
      expect(run.of('quota.reserved').map(({ amount }) => amount)).toEqual([9]);
      expect(run.of('call.denied')[0].message).toContain('the quota “cap” allows 10');
    });
  });
});

test('an approved call is denied if other runs have used its quota up meanwhile', () => {
  const clerk = { kind: 'specialist', instructions: 'Help.', tools: ['pay'] };
  const more = { pay: { approvalWaivedWhen: undefined }, quotas: { cap: cap(10, { windowMs: DAY }) } };
  const driver = drive(paying({ clerk }, 'start.next>clerk clerk.succeeded>done', more));
  const reply = { requests: 1, tokens: 1, calls: [{ tool: 'pay', args: { amount: 6 } }] };
  driver.send({ type: 'modelled', id: driver.last('model').id, reply });
  const shares = [{ quota: 'cap', counter: '', amount: '5', max: 10, windowMs: DAY }];
  driver.quotas.apply({ type: 'reserve', id: 'other', shares });
  driver.send({ type: 'answer', id: driver.last('ask').id, answer: { port: 'approved' } });
  expect([driver.last('call'), driver.last('model').messages.at(-1).port]).toEqual([undefined, 'denied']);
});

test('a broken rule comes before a quota', () => {
  const rules = [{ id: 'small', at: { tool: 'pay' }, require: 'args.amount < 5' }];
  const run = play(once({ cap: cap(1) }, { rules }));
  expect([run.status, run.of('quota.refused')]).toEqual(['blocked', []]);
});

test.each([
  [DAY - 1, 1],
  [DAY, 2],
])('a reservation that is %d ms old leaves room for %d calls', (afterMs, calls) => {
  const nodes = { a: pay('5'), wait: ask(), b: pay('6') };
  const quotas = { cap: cap(10, { windowMs: DAY }) };
  const document = paying(nodes, 'start.next>a a.ok>wait wait.approved>b b.ok>done', { quotas });
  expect(play(document, {}, { wait: { port: 'approved', afterMs } }).calls.pay).toBe(calls);
});

describe('a scenario’s `used`', () => {
  test('does not count towards a quota of one run', () => {
    expect(simulate(planOf(once({ cap: cap(5) })), { input: {}, used: { cap: 5 } }).result.status).toBe('succeeded');
  });

  test('is worked out from a run that was refused', () => {
    const plan = planOf(twice({ cap: cap(20, { windowMs: DAY }) }));
    expect(scenarioOf(plan, simulate(plan, { input: {}, used: { cap: 12 } }).events, 'Again').used).toEqual({
      cap: 12,
    });
  });

  test('must name a quota', () => {
    expect(simulate(planOf(once({ cap: cap(5) })), { input: {}, used: { cup: 5 } }).error).toContain('“cup”');
  });
});

describe('an ended run can give back', () => {
  const quotas = { cap: cap(100, { windowMs: DAY }) };

  test('what its call in doubt has reserved, but not what its confirmed call has', () => {
    const driver = drive(twice(quotas));
    driver.reply(OK);
    driver.reply({ port: 'timeout' });
    expect(totalsOf(driver)).toEqual(['11']);
    for (const change of releasesOfDoubts(driver.run.snapshot)) driver.quotas.apply(change);
    expect(totalsOf(driver)).toEqual(['5']);
  });

  test('nothing for a call that a look-up has found', () => {
    const nodes = { pay: pay(), look: { kind: 'tool', tool: 'find', settles: ['pay'] } };
    const driver = drive(paying(nodes, 'start.next>pay pay.ok>done pay.unknown>look look.ok>done', { quotas }));
    driver.reply({ port: 'timeout' });
    driver.reply({ port: 'ok', value: { id: 1 } });
    expect([totalsOf(driver), driver.run.snapshot.quotas]).toEqual([['5'], undefined]);
  });
});

test.each(['code', 'args.card.number', "'card ' + code"])('the secret in a `by` of %s is kept nowhere', (by) => {
  const card = { type: 'object', properties: { number: TEXT }, writeOnly: true };
  const more = {
    pay: { input: { type: 'object', properties: { amount: INT, card } } },
    quotas: { cap: cap(100, { by, windowMs: DAY }) },
  };
  const args = { amount: '5', card: "{'number': code}" };
  const driver = drive(paying({ pay: pay('5', { args }) }, 'start.next>pay pay.ok>done', more));
  expect(totalsOf(driver)).toEqual(['5']);
  expect(JSON.stringify([driver.events, driver.run.snapshot, driver.quotas.counts()])).not.toContain('first"');
});

describe('the compiler refuses', () => {
  test.each([
    ['an unknown tool', { tools: ['pai'] }, 'unknown-reference', ['tools', 0]],
    ['an argument that a tool lacks', { amount: 'args.sum' }, 'bad-expression', ['amount']],
    ['an amount that is text', { amount: "'5'" }, 'bad-expression', ['amount']],
    ['an amount that tells of a secret', { amount: 'size(code)' }, 'secret-leak', ['amount']],
  ])('%s', (_, more, code, path) => {
    expect(errorsOf(once({ cap: cap(5, more) }))).toMatchObject([{ code, quota: 'cap', path }]);
  });

  test('a field that may have no value yet', () => {
    expect(errorsOf(once({ cap: cap(5, { by: 'who' }) }, { state: { who: TEXT } }))).toMatchObject([
      { code: 'unset-field', field: 'who' },
    ]);
  });

  const withInner = (outer, inner) => {
    const part = (quotas, more) =>
      graph({ look: { kind: 'tool', tool: 'find' } }, 'start.next>look look.ok>done', {
        tools: { find: tool('read') },
        quotas,
        ...more,
      });
    return errorsOf(part(outer, { subgraphs: { inner: part(inner) } })).map(({ code }) => code);
  };
  const lookUps = (max) => ({ cap: { tools: ['find'], max } });

  test('a subgraph’s own tool for a counted operation, unless it is counted too', () => {
    expect([withInner(lookUps(3), {}), withInner(lookUps(3), lookUps(3))]).toEqual([['aliased-tool'], []]);
  });

  test('one name with two limits', () => {
    expect(withInner(lookUps(3), lookUps(4))).toEqual(['duplicate-id']);
  });
});
