import { readdirSync } from 'node:fs';
import { compile, runScenario, simulate } from '@interlock/engine';
import { describe, expect, test } from 'vitest';
import { prove } from '../prove/prove.ts';
import { planOf, resources } from '../testing/resources.ts';
import { objectOf, readJson, sketch, toolOf } from '../testing/small-graphs.ts';

const CODES = ['skips-payment', 'retry-pays-anew', 'weak-look-up', 'shared-key'];
const AMOUNT = { type: 'integer', minimum: 1, maximum: 1000 };
const TEXT = { type: 'string' };
const SECRET = { type: 'string', writeOnly: true };
const input = { type: 'object', properties: { amount: AMOUNT, number: { type: 'integer' }, ref: TEXT } };
const pay = toolOf('irreversible', { input, approvalWaivedWhen: 'true', idempotent: true });
const tools = { pay, note: toolOf('write'), look: toolOf('read', { output: objectOf({ ref: TEXT, amount: AMOUNT }) }) };

/** The warnings about retries. The run that comes with each is played, and must hold a repeat or a second payment. */
function warningsOf(document) {
  const plan = planOf(document);
  const deadline = Date.now() + resources.msLeft();
  const { diagnostics } = prove(plan, { ...resources, msLeft: () => deadline - Date.now() });
  const found = diagnostics.filter(({ code }) => CODES.includes(code));
  for (const { code, counterexample } of found) {
    expect(runScenario(plan, counterexample).failures).toEqual([]);
    const payments = simulate(plan, counterexample).result.effects.filter(({ effect }) => effect === 'irreversible');
    if (code === 'skips-payment') expect(payments.some(({ repeat }) => repeat)).toBe(true);
    else expect(new Set(payments.map(({ key }) => key)).size).toBeGreaterThan(1);
  }
  return [...compile(document).diagnostics.filter(({ code }) => CODES.includes(code)), ...found];
}

const placesIn = (document) =>
  warningsOf(document).map(({ code, subgraph = [], node }) => `${code} ${[...subgraph, node].join('/')}`);

const call = (id, tool, more) => ({ id, kind: 'tool', tool, ...more });
const paying = (args, id = 'paying') => call(id, 'pay', { args: { amount: 'amount', ...args } });
const running = (id, args) => ({ id, kind: 'subgraph', graph: 'child', args: { amount: 'amount', ...args } });
const loop = (id, more) => ({ id, kind: 'loop', max: 3, ...more });
const telling = call('telling', 'note');
const join = { id: 'all', kind: 'join' };
const graph = (nodes, edges, more, state) => sketch({ amount: AMOUNT, ...state }, nodes, edges, { tools, ...more });
const around = (child, nodes, edges, state) => graph(nodes, edges, { tools: {}, subgraphs: { child } }, state);

describe('skips-payment', () => {
  const standingOrder = (check, port, args) =>
    graph(
      [loop('months'), paying(args), { id: 'check', ...check }],
      `start.next>months months.again>paying paying.ok>check check.${port}>months
       check.${port === 'empty' ? 'ok' : 'approved'}>done months.exhausted>done`,
    );

  test.each([
    ['empty', { kind: 'tool', tool: 'look' }],
    ['rejected', { kind: 'interrupt', question: 'Finished?' }],
  ])('is given for instalments whose loop comes round by %s, until each has a number', (port, check) => {
    const [warning, ...others] = warningsOf(standingOrder(check, port));
    expect([warning.code, warning.node, others]).toEqual(['skips-payment', 'paying', []]);
    expect(warning.message).toContain(`“Check” left by “${port}”`);
    expect(placesIn(standingOrder(check, port, { number: "calls('pay')" }))).toEqual([]);
  });

  test('is not given for a retry whose loop also has a way back with no payment on it', () => {
    const review = { id: 'review', kind: 'interrupt', question: 'Pay?', choices: [{ port: 'later' }] };
    const edges = `start.next>tries tries.again>review review.later>tries review.approved>paying
      paying.ok>telling telling.ok>done telling.*>tries`;
    expect(placesIn(graph([loop('tries'), review, paying(), telling], edges))).toEqual([]);
  });

  test('is not given for a retry whose approver can go back to change the amount', () => {
    const choices = [{ port: 'change', writes: ['amount'] }];
    const review = { id: 'review', kind: 'interrupt', question: 'Pay?', authorizes: ['pay'], choices };
    const edges = `start.next>tries tries.again>review review.change>tries review.approved>paying
      paying.ok>telling telling.ok>done telling.*>tries`;
    const asked = { tools: { ...tools, pay: { ...pay, approvalWaivedWhen: undefined } } };
    expect(placesIn(graph([loop('tries'), review, paying(), telling], edges, asked))).toEqual([]);
  });

  test('is not given for a retry after a look-up has not found a call in doubt', () => {
    const nodes = [loop('tries'), paying(), call('finding', 'look', { settles: ['pay'] })];
    const edges =
      'start.next>tries tries.again>paying paying.ok>done paying.unknown>finding finding.ok>done finding.empty>tries';
    expect(placesIn(graph(nodes, edges))).toEqual([]);
  });

  const month = { type: 'integer', minimum: 0, maximum: 9, default: 0 };
  const noReceipt = { id: 'no_receipt', kind: 'end', outcome: 'no_result', afterEffects: true };

  test('is given for the instalment after one whose subgraph failed, until each has a number', () => {
    const instalments = (args) =>
      around(
        graph(
          [paying(args), telling, noReceipt],
          'start.next>paying paying.ok>telling telling.ok>done telling.*>no_receipt',
          { inputs: ['amount', 'month'] },
          { month },
        ),
        [
          loop('months'),
          { id: 'count', kind: 'set', assign: { month: 'month + 1' } },
          running('one', { month: 'month' }),
        ],
        'start.next>months months.again>count count.next>one one.succeeded>months one.no_result>months months.exhausted>done',
        { month },
      );
    expect(placesIn(instalments())).toEqual(['skips-payment child/paying']);
    expect(placesIn(instalments({ number: 'month' }))).toEqual([]);
  });

  test('is given although the next instalment has a retry loop of its own', () => {
    const child = graph(
      [loop('tries', { max: 1 }), paying(), telling, noReceipt],
      'start.next>tries tries.again>paying paying.ok>telling telling.ok>done telling.*>tries tries.exhausted>no_receipt',
    );
    const edges = 'start.next>months months.again>one one.succeeded>months one.no_result>months months.exhausted>done';
    expect(placesIn(around(child, [loop('months'), running('one')], edges))).toEqual(['skips-payment child/paying']);
  });

  test('is given for the instalment after one that is left in doubt', () => {
    const edges = 'start.next>months months.again>paying paying.ok>months paying.unknown>months months.exhausted>done';
    expect(placesIn(graph([loop('months'), paying()], edges))).toEqual(['skips-payment paying']);
  });

  test('is given for it also where the doubt is reported first', () => {
    const edges = `start.next>months months.again>paying paying.ok>months months.exhausted>done
      paying.unknown>telling telling.ok>months`;
    expect(placesIn(graph([loop('months'), paying(), telling], edges))).toEqual(['skips-payment paying']);
  });

  test('is given for a batch after one that left a call in doubt, until the batches differ', () => {
    const batch = (name, args) => [
      { id: `each_${name}`, kind: 'foreach', items: name, as: 'amount', maxItems: 2 },
      paying(args, `pay_${name}`),
      { id: `all_${name}`, kind: 'join' },
    ];
    const edges = `start.next>each_a each_a.each>pay_a pay_a.ok>all_a all_a.ok>each_b all_a.unknown>each_b
      each_b.each>pay_b pay_b.ok>all_b all_b.ok>done`;
    const list = { type: 'array', items: AMOUNT, maxItems: 2 };
    const batches = (args) => graph([...batch('a'), ...batch('b', args)], edges, {}, { a: list, b: list });
    expect(placesIn(batches())).toEqual(['skips-payment pay_b']);
    expect(placesIn(batches({ number: '2' }))).toEqual([]);
  });

  test('is given for a second half after a fork that failed in part, until the halves differ', () => {
    const halves = (first, second, more) =>
      graph(
        [
          { id: 'both', kind: 'fanout', branches: ['money', 'note'] },
          paying(first),
          telling,
          join,
          paying(second, 'rest'),
        ],
        'start.next>both both.money>paying both.note>telling paying.ok>all telling.ok>all all.ok>rest all.partial>rest rest.ok>done',
        more,
        { a: TEXT, b: TEXT },
      );
    expect(placesIn(halves())).toEqual(['skips-payment rest']);
    expect(placesIn(halves({ number: '1' }, { number: '2' }))).toEqual([]);
    const keyed = { tools: { ...tools, pay: { ...pay, keyFrom: ['ref'], input: { ...input, required: ['ref'] } } } };
    expect(placesIn(halves({ ref: 'a' }, { ref: 'b' }, keyed))).toEqual([]);
  });

  test('is given for the remainder of a batch', () => {
    const nodes = [
      { id: 'each', kind: 'foreach', items: 'amounts', as: 'amount', maxItems: 3 },
      paying(),
      join,
      call('owing', 'look', { save: { amount: 'result.amount' } }),
      paying({}, 'rest'),
    ];
    const edges =
      'start.next>each each.each>paying paying.ok>all all.ok>done all.partial>owing owing.ok>rest rest.ok>done';
    const amounts = { type: 'array', items: AMOUNT, maxItems: 3 };
    expect(placesIn(graph(nodes, edges, {}, { amounts }))).toEqual(['skips-payment rest']);
  });

  test('is given for a second node with another secret, and not with the same one', () => {
    const secretPay = { ...pay, input: { ...input, properties: { ...input.properties, iban: SECRET } } };
    const payees = (second, afterOk) =>
      graph(
        [paying({ iban: 'a' }), paying(second, 'other')],
        `start.next>paying paying.ok>${afterOk} paying.unknown>other other.ok>done`,
        { tools: { pay: secretPay } },
        { a: SECRET, b: SECRET },
      );
    for (const afterOk of ['other', 'done']) {
      expect(placesIn(payees({ iban: 'b' }, afterOk))).toEqual(['skips-payment other']);
      expect(placesIn(payees({ iban: 'b', number: '2' }, afterOk))).toEqual([]);
    }
    expect(placesIn(payees({ iban: 'a' }, 'done'))).toEqual([]);
  });
});

describe('retry-pays-anew', () => {
  const ref = { ...TEXT, default: '' };
  const quoting = call('quoting', 'look', { save: { ref: 'result.ref' } });
  const RETRY = 'paying.ok>telling paying.unknown>tries telling.ok>done telling.*>tries';
  const INSIDE = `start.next>tries tries.again>quoting quoting.ok>paying ${RETRY}`;
  const quoted = (fetch, edges, more, state) =>
    graph(
      [loop('tries'), fetch, paying({ ref: 'ref' }), telling],
      edges,
      { tools: { ...tools, ...more } },
      { ref, ...state },
    );

  test('is given for a quote that each try fetches, and names it', () => {
    expect(warningsOf(quoted(quoting, INSIDE))).toMatchObject([
      {
        code: 'retry-pays-anew',
        node: 'paying',
        message: expect.stringMatching(/“Quoting” has run again.*another “ref”/),
      },
    ]);
  });

  test('is given also where the loop has a way back with no payment on it', () => {
    const review = { id: 'review', kind: 'interrupt', question: 'Pay?', choices: [{ port: 'later' }] };
    const nodes = [loop('tries'), quoting, review, paying({ ref: 'ref' }), telling];
    const edges = `start.next>tries tries.again>quoting quoting.ok>review review.later>tries review.approved>paying ${RETRY}`;
    expect(placesIn(graph(nodes, edges, {}, { ref }))).toEqual(['retry-pays-anew paying']);
  });

  test('goes when the quote is fetched before the loop, or is left out of keyFrom', () => {
    expect(placesIn(quoted(quoting, `start.next>quoting quoting.ok>tries tries.again>paying ${RETRY}`))).toEqual([]);
    const keyedBy = (name) => ({ pay: { ...pay, keyFrom: [name], input: { ...input, required: [name] } } });
    expect(placesIn(quoted(quoting, INSIDE, keyedBy('amount')))).toEqual([]);
    expect(placesIn(quoted(quoting, INSIDE, keyedBy('ref')))).toEqual(['retry-pays-anew paying']);
  });

  test('is given for an order from a write with a secret, and not from a write that is repeated', () => {
    const ordered = (card) =>
      quoted(
        { ...quoting, tool: 'order', args: { card: 'card' } },
        INSIDE,
        { order: toolOf('write', { input: objectOf({ card }), output: objectOf({ ref: TEXT }) }) },
        { card },
      );
    expect(placesIn(ordered(SECRET))).toEqual(['retry-pays-anew paying']);
    expect(placesIn(ordered(TEXT))).toEqual([]);
  });

  test('is given for a value that reaches a subgraph through other fields', () => {
    const edges = 'start.next>paying paying.ok>telling telling.ok>done';
    const child = graph(
      [paying({ ref: 'given' }), telling],
      edges,
      { tools: { pay, note: tools.note } },
      { given: TEXT },
    );
    const nodes = [
      loop('tries'),
      quoting,
      { id: 'copy', kind: 'set', assign: { copied: 'ref' } },
      running('one', { given: 'copied' }),
    ];
    const outer =
      'start.next>tries tries.again>quoting quoting.ok>copy copy.next>one one.succeeded>done one.unknown>tries';
    const document = graph(nodes, outer, { tools: { look: tools.look }, subgraphs: { child } }, { ref, copied: ref });
    expect(placesIn(document)).toEqual(['retry-pays-anew child/paying']);
  });

  test('is given for a subgraph that is run again only after it failed, and not for one that follows anyway', () => {
    const edges = 'start.next>quoting quoting.ok>paying paying.ok>telling telling.ok>done';
    const child = graph([quoting, paying({ ref: 'ref' }), telling], edges, {}, { ref });
    const twice = (afterSuccess) =>
      placesIn(
        around(
          child,
          [running('one'), running('two')],
          `start.next>one one.succeeded>${afterSuccess} one.unknown>two two.succeeded>done`,
        ),
      );
    expect(twice('done')).toContain('retry-pays-anew child/paying');
    expect(twice('two')).not.toContain('retry-pays-anew child/paying');
  });

  test('is not given where only a refused call is tried again', () => {
    const edges =
      'start.next>tries tries.again>quoting quoting.ok>paying paying.refused>tries paying.ok>telling telling.ok>done';
    expect(placesIn(quoted(quoting, edges))).toEqual([]);
  });

  test('is given for a batch whose list is fetched again, until it is fetched once or keyFrom names the item', () => {
    const refs = { type: 'array', items: TEXT, maxItems: 2 };
    const nodes = [
      loop('tries'),
      call('listing', 'list', { save: { refs: 'result' } }),
      { id: 'each', kind: 'foreach', items: 'refs', as: 'ref', maxItems: 2 },
      paying({ ref: 'ref' }),
      join,
    ];
    const batch = (head, tool) =>
      graph(
        nodes,
        `${head} each.each>paying paying.ok>all all.ok>done all.partial>tries`,
        { tools: { pay: tool, list: toolOf('read', { output: refs }) } },
        { ref, refs: { ...refs, default: [] } },
      );
    const inside = 'start.next>tries tries.again>listing listing.ok>each';
    expect(placesIn(batch(inside, pay))).toEqual(['retry-pays-anew paying']);
    expect(placesIn(batch('start.next>listing listing.ok>tries tries.again>each', pay))).toEqual([]);
    expect(placesIn(batch(inside, { ...pay, keyFrom: ['ref'], input: { ...input, required: ['ref'] } }))).toEqual([]);
  });

  test('is given for a batch inside a batch whose list is fetched again', () => {
    const refs = { type: 'array', items: TEXT, maxItems: 1 };
    const groups = { type: 'array', items: refs, maxItems: 1 };
    const nodes = [
      loop('tries'),
      call('listing', 'list', { save: { groups: 'result' } }),
      { id: 'outer', kind: 'foreach', items: 'groups', as: 'refs', maxItems: 1 },
      { id: 'each', kind: 'foreach', items: 'refs', as: 'ref', maxItems: 1 },
      paying({ ref: 'ref' }),
      { id: 'group', kind: 'join' },
      join,
      telling,
    ];
    const batch = (head) =>
      graph(
        nodes,
        `${head} outer.each>each each.each>paying paying.ok>group group.ok>all all.ok>telling telling.ok>done telling.*>tries`,
        { tools: { ...tools, list: toolOf('read', { output: groups }) } },
        { ref, refs: { ...refs, default: [] }, groups: { ...groups, default: [] } },
      );
    expect(placesIn(batch('start.next>tries tries.again>listing listing.ok>outer'))).toEqual([
      'retry-pays-anew paying',
    ]);
    expect(placesIn(batch('start.next>listing listing.ok>tries tries.again>outer'))).toEqual([]);
  });

  const counting = { id: 'counting', kind: 'set', assign: { n: 'n + 1' } };
  const n = { type: 'integer', default: 0 };

  test.each(['n', "calls('pay')"])('is given for the number of the attempt, as %s', (number) => {
    const edges = `start.next>tries tries.again>counting counting.next>paying ${RETRY}`;
    expect(warningsOf(graph([loop('tries'), counting, paying({ number }), telling], edges, {}, { n }))).toMatchObject([
      { code: 'retry-pays-anew', node: 'paying', message: expect.stringContaining('“number” holds a count') },
    ]);
  });

  test('is not given for numbered instalments that go on where they failed', () => {
    const nodes = [loop('tries'), loop('months'), paying({ number: 'n' }), counting];
    const edges = `start.next>tries tries.again>months months.again>paying paying.ok>counting counting.next>months
      paying.error>tries months.exhausted>done`;
    expect(placesIn(graph(nodes, edges, {}, { n }))).toEqual([]);
  });

  test('is given for an equal call at another node that only a failure leads to', () => {
    const twice = (afterCheck, args) =>
      graph(
        [paying(), call('check', 'look'), paying(args, 'once_more')],
        `start.next>paying paying.ok>check check.ok>${afterCheck} check.empty>once_more check.error>once_more once_more.ok>done`,
      );
    expect(warningsOf(twice('done'))).toMatchObject([
      { code: 'retry-pays-anew', node: 'once_more', message: expect.stringContaining('“Check” can leave by “error”') },
    ]);
    expect(placesIn(twice('once_more'))).toEqual([]);
    expect(placesIn(twice('done', { number: '2' }))).toEqual([]);
  });

  describe('with two tools that pay', () => {
    const which = { id: 'which', kind: 'router', cases: [{ port: 'fast', when: "ref == ''" }] };
    const nodes = [
      loop('tries'),
      quoting,
      which,
      paying(),
      call('wiring', 'wire', { args: { amount: 'amount' } }),
      telling,
    ];
    const routed = (edges) =>
      graph(
        nodes,
        `${edges} which.fast>paying which.otherwise>wiring wiring.ok>telling telling.ok>done telling.*>tries`,
        { tools: { ...tools, wire: pay } },
        { ref },
      );
    const CHOSEN_INSIDE = 'start.next>tries tries.again>quoting quoting.ok>which';

    test('is given where a retry can choose the other one, until the choice is made once', () => {
      expect(placesIn(routed(`${CHOSEN_INSIDE} paying.ok>telling`)).sort()).toEqual([
        'retry-pays-anew paying',
        'retry-pays-anew wiring',
      ]);
      expect(placesIn(routed('start.next>quoting quoting.ok>tries tries.again>which paying.ok>telling'))).toEqual([]);
    });

    test('is not given where one follows the other, and a retry can skip the first', () => {
      expect(placesIn(routed(`${CHOSEN_INSIDE} paying.ok>wiring wiring.error>tries`))).toEqual([]);
    });
  });
});

const filesIn = (folder) =>
  readdirSync(new URL(`../../../../${folder}`, import.meta.url))
    .filter((file) => file !== 'expected.json')
    .map((file) => `${folder}/${file}`);

test.each([...filesIn('templates'), ...filesIn('fixtures/graphs/effects')])('%s has no warning about retries', (file) =>
  expect(placesIn(readJson(file))).toEqual([]),
);
