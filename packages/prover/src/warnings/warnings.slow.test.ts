import { readdirSync } from 'node:fs';
import { compile, runScenario } from '@interlock/engine';
import { describe, expect, test } from 'vitest';
import { prove } from '../prove/prove.ts';
import { planOf, resources } from '../testing/resources.ts';
import { objectOf, readJson, sketch, toolOf } from '../testing/small-graphs.ts';

const CODES = ['stops-midway', 'pays-again', 'impossible-rule', 'unchecked-look-up'];
const AMOUNT = { type: 'integer', minimum: 1, maximum: 1000 };
const tools = {
  pay: toolOf('irreversible', { input: objectOf({ amount: { type: 'integer' } }), approvalWaivedWhen: 'true' }),
  note: toolOf('write'),
  look: toolOf('read'),
};

/** The verdicts, and the warnings about side effects. Every run that comes with either has been played. */
function check(document) {
  const plan = planOf(document);
  // With a clock that runs, the search for dead branches stops when it would on a server.
  const deadline = Date.now() + resources.msLeft();
  const { rules, diagnostics } = prove(plan, { ...resources, msLeft: () => deadline - Date.now() });
  const warnings = [...compile(document).diagnostics, ...diagnostics].filter(({ code }) => CODES.includes(code));
  const shown = [
    ...rules.filter(({ verdict }) => verdict === 'broken'),
    ...warnings.filter(({ code }) => code === 'stops-midway' || code === 'pays-again'),
  ];
  for (const { counterexample } of shown) expect(runScenario(plan, counterexample).failures).toEqual([]);
  return { rules, warnings };
}

const placesIn = (document) =>
  check(document)
    .warnings.map(
      ({ code, subgraph = [], node, port }) => `${code} ${[...subgraph, node].join('/')}${port ? `.${port}` : ''}`,
    )
    .sort();

const paying = (amount = 'amount') => ({ id: 'paying', kind: 'tool', tool: 'pay', args: { amount } });
const call = (id, tool, more) => ({ id, kind: 'tool', tool, ...more });
const loop = (max, id = 'rounds') => ({ id, kind: 'loop', max });
const ask = (more) => ({ id: 'ask', kind: 'interrupt', question: '?', ...more });
const unsure = { id: 'unsure', kind: 'end', outcome: 'unknown' };
const graph = (nodes, edges, more, state) =>
  sketch({ amount: AMOUNT, ...state }, [...nodes, unsure], edges, { tools, ...more });

test.each(Object.entries(readJson('fixtures/graphs/effects/expected.json')))(
  '%s has its verdicts and warnings',
  (file, expected) => {
    const { rules, warnings } = check(readJson(`fixtures/graphs/effects/${file}`));
    expect(Object.fromEntries(rules.map(({ id, verdict }) => [id, verdict]))).toEqual(expected.verdicts);
    if (expected.warnings) expect([...new Set(warnings.map(({ code }) => code))]).toEqual(expected.warnings);
  },
);

test.each(readdirSync(new URL('../../../../templates', import.meta.url)))(
  'the template %s has no warning about its side effects',
  (file) => expect(check(readJson(`templates/${file}`)).warnings).toEqual([]),
);

describe('stops-midway', () => {
  test('names each place, and says what to do', () => {
    const document = readJson('fixtures/graphs/effects/stops-after-paying.json');
    expect(placesIn(document)).toEqual(['stops-midway charge', 'stops-midway tell.error', 'stops-midway tell.refused']);
    expect(check(document).warnings.find(({ port }) => port === 'refused')).toMatchObject({
      message: expect.stringMatching(/^After “Paying” is done, “Tell” can leave by “refused”, to “Declined”.*Lead it/),
      counterexample: { expect: { status: 'unknown', cause: 'refused' } },
    });
  });

  const divide = { id: 'divide', kind: 'set', assign: { amount: '1000 / (amount - 7) > 0 ? 1 : 2' } };

  test('is given for an expression that fails after a plain write, and not for one before it or after a read', () => {
    const nodes = (tool) => [call('act', tool), divide];
    const after = 'start.next>act act.ok>divide divide.next>done';
    expect(placesIn(graph(nodes('note'), after))).toEqual(['stops-midway divide']);
    expect(placesIn(graph(nodes('look'), after))).toEqual([]);
    expect(placesIn(graph(nodes('note'), 'start.next>divide divide.next>act act.ok>done'))).toEqual([]);
  });

  test('is given inside a subgraph, for a write of its caller', () => {
    const child = sketch({ amount: AMOUNT }, [divide], 'start.next>divide divide.next>done');
    const nodes = [call('act', 'note'), { id: 'run', kind: 'subgraph', graph: 'child', args: { amount: 'amount' } }];
    const document = graph(nodes, 'start.next>act act.ok>run run.succeeded>done', { subgraphs: { child } });
    expect(placesIn(document)).toEqual(['stops-midway child/divide']);
  });

  test('is given for a list that overflows in a late round', () => {
    const log = { type: 'array', items: AMOUNT, maxItems: 30, default: [], merge: 'append' };
    const noting = (max) =>
      graph(
        [loop(max), call('act', 'note', { save: { log: '[amount]' } })],
        'start.next>rounds rounds.again>act act.ok>rounds rounds.exhausted>done',
        {},
        { log },
      );
    expect(placesIn(noting(31))).toEqual(['stops-midway act']);
    expect(placesIn(noting(30))).toEqual([]);
  });

  test.each([
    [3, 5, 1],
    [3, 9, 0],
    [600, 1000, 1],
    [400, 1000, 0],
  ])('with %i rounds and a limit of %i steps, it is given %i times', (max, maxSteps, count) => {
    const edges = 'start.next>rounds rounds.again>act act.ok>rounds rounds.exhausted>done';
    expect(placesIn(graph([loop(max), call('act', 'note')], edges, { limits: { maxSteps } }))).toHaveLength(count);
  });

  test('is given for a batch that is too long for the steps, only after a write', () => {
    const list = { type: 'array', items: AMOUNT, maxItems: 100 };
    const each = { id: 'each', kind: 'foreach', items: 'list', as: 'amount', maxItems: 100 };
    const batch = (tool) =>
      graph(
        [call('first', tool), each, call('act', 'note'), { id: 'all', kind: 'join' }],
        'start.next>first first.ok>each each.each>act act.ok>all all.ok>done',
        { limits: { maxSteps: 50 } },
        { list },
      );
    expect(placesIn(batch('note'))).toEqual(['stops-midway each']);
    expect(placesIn(batch('look'))).toEqual([]);
  });

  test('is given for a rule that blocks after a payment, whose counterexample expects the cause', () => {
    const rules = [{ id: 'small', at: { node: 'done' }, require: 'amount < 10' }];
    const { rules: verdicts, warnings } = check(graph([paying()], 'start.next>paying paying.ok>done', { rules }));
    const expected = { status: 'unknown', cause: 'blocked', brokenRules: ['small'] };
    expect([verdicts[0], ...warnings].map(({ counterexample }) => counterexample.expect)).toEqual([expected, expected]);
  });

  test('is given for a payment that a specialist comes to only after several calls', () => {
    const document = readJson('templates/transfer-agent.json');
    const edges = document.edges.map((edge) => (edge.port === 'paid' ? { ...edge, to: 'stopped' } : edge));
    expect(placesIn({ ...document, edges })).toEqual(['stops-midway paid_gate.paid']);
  });

  test('is given for a failure that only a successful retry leads to', () => {
    const nodes = [
      loop(2),
      paying(),
      { id: 'late', kind: 'router', cases: [{ port: 'yes', when: "visited('paying.unknown')" }] },
      { id: 'sorry', kind: 'end', outcome: 'failed' },
    ];
    const edges =
      'start.next>rounds rounds.again>paying paying.unknown>rounds paying.ok>late late.yes>sorry late.otherwise>done';
    const retrying = (idempotent) => graph(nodes, edges, { tools: { pay: { ...tools.pay, idempotent } } });
    expect(placesIn(retrying(true))).toEqual(['stops-midway late.yes']);
    expect(placesIn(retrying(false))).toEqual([]);
  });
});

describe('pays-again', () => {
  const paysAgain = (document) => placesIn(document).filter((place) => place.startsWith('pays-again'));
  const asking = 'start.next>rounds rounds.again>ask ask.approved>paying paying.ok>rounds rounds.exhausted>done';

  test.each(['instalments-with-a-wait', 'retry-inside-instalments'])('is given for %s', (name) => {
    expect(paysAgain(readJson(`fixtures/graphs/effects/${name}.json`))).toEqual(['pays-again paying']);
  });

  test('is not given where an approval of the tool lies between, but is for any other question', () => {
    expect(paysAgain(graph([loop(9), ask({ shows: ['amount'], authorizes: ['pay'] }), paying()], asking))).toEqual([]);
    expect(paysAgain(graph([loop(9), ask({ writes: ['amount'] }), paying()], asking))).toEqual(['pays-again paying']);
  });

  test('is given only where the arguments can be equal, even if that takes some rounds', () => {
    const paid = (amount) => paysAgain(graph([loop(50), ask(), paying(amount)], asking));
    expect(paid("calls('pay')")).toEqual([]);
    expect(paid("calls('pay') % 5")).toEqual(['pays-again paying']);
  });

  test('is given for a subgraph that two nodes run', () => {
    const child = graph([paying()], 'start.next>paying paying.ok>done');
    const nodes = ['one', 'two'].map((id) => ({ id, kind: 'subgraph', graph: 'child', args: { amount: 'amount' } }));
    const edges = 'start.next>one one.succeeded>two two.succeeded>done';
    expect(paysAgain(graph(nodes, edges, { tools: {}, subgraphs: { child } }))).toEqual(['pays-again child/paying']);
  });

  test('is not given for equal items of a batch, but is for a batch that comes round again', () => {
    const each = { id: 'each', kind: 'foreach', items: '[5, 5]', as: 'amount', maxItems: 2 };
    const edges =
      'start.next>rounds rounds.again>each each.each>paying paying.ok>all all.ok>rounds rounds.exhausted>done';
    const batch = (max) => graph([loop(max), each, paying(), { id: 'all', kind: 'join' }], edges);
    expect([paysAgain(batch(1)), paysAgain(batch(2))]).toEqual([[], ['pays-again paying']]);
  });
});

describe('impossible-rule', () => {
  const clerk = (offered, pay, rules) =>
    graph(
      [{ id: 'clerk', kind: 'specialist', instructions: '', tools: offered }],
      'start.next>clerk clerk.succeeded>done clerk.*>unsure',
      { tools: { ...tools, pay: { ...tools.pay, ...pay } }, rules },
    );
  const demanding = (...conditions) =>
    conditions.map((require, place) => ({ id: `r${place}`, at: { tool: 'pay' }, require }));
  const requires = [{ tool: 'look' }];

  test.each([
    ['rules that contradict each other', clerk(['pay'], {}, demanding('args.amount > 10', 'args.amount < 5'))],
    ['a rule that wants an earlier call of the same tool', clerk(['pay'], {}, demanding("calls('pay') > 0"))],
    ['a required tool that nothing calls', clerk(['pay'], { requires })],
  ])('is given for %s', (_name, document) => {
    expect(placesIn(document)).toEqual(['impossible-rule clerk']);
  });

  test.each([
    ['a rule that some call meets', clerk(['pay'], {}, demanding('args.amount > 10'))],
    ['a rule that takes several calls to meet', clerk(['pay', 'look'], { requires }, demanding("calls('look') > 5"))],
  ])('is not given for %s', (_name, document) => {
    expect(placesIn(document)).toEqual([]);
  });
});

test.each([
  [{}, 1],
  [{ output: { type: 'object', properties: { ref: { type: 'string' } } } }, 1],
  [{ output: objectOf({ ref: { type: 'string' } }) }, 0],
  [{ emptyWhen: 'result == null' }, 0],
])('a look-up with %j gets %i of unchecked-look-up', (look, count) => {
  const checked = { pay: { ...tools.pay, verify: { tool: 'look' } }, look: { ...tools.look, ...look } };
  const { warnings } = check(graph([paying()], 'start.next>paying paying.ok>done', { tools: checked }));
  expect(warnings.map(({ code, tool }) => `${code} ${tool}`)).toEqual(Array(count).fill('unchecked-look-up look'));
});
