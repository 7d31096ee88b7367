import { describe, expect, test } from 'vitest';
import { compile } from '../compile.ts';

const TEXT = { type: 'string' };
const objectOf = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const pay = { effect: 'irreversible', connection: 'bank', approvalWaivedWhen: 'true' };

/** A graph whose nodes follow each other by `ok`. */
function chain(tools, nodes, more) {
  const all = [{ id: 'start', kind: 'start' }, ...nodes, { id: 'done', kind: 'end', outcome: 'succeeded' }];
  const edges = all.slice(1).map(({ id }, place) => ({ from: all[place].id, port: place ? 'ok' : 'next', to: id }));
  return { interlock: 1, name: 'Chain', tools, nodes: all, edges, ...more };
}

function warningsOf(document) {
  const { plan, diagnostics } = compile(document);
  expect(plan).toBeDefined();
  return diagnostics.filter(({ code }) => /look-up|shared-key/.test(code));
}

describe('a look-up', () => {
  const paying = { id: 'paying', kind: 'tool', tool: 'pay' };
  const finding = { id: 'finding', kind: 'tool', tool: 'find', settles: ['pay'] };
  const found = { type: 'boolean' };
  const status = { type: 'string', enum: ['paid', 'not_found'] };
  const WEAK = ['weak-look-up'];

  test.each([
    ['no output', {}, ['unchecked-look-up'], WEAK],
    ['no required part', { output: objectOf({ found }, []) }, ['unchecked-look-up'], WEAK],
    ['a required boolean', { output: objectOf({ found, key: TEXT }) }, WEAK, WEAK],
    ['a required choice', { output: objectOf({ status }) }, WEAK, WEAK],
    ['a choice further in', { output: objectOf({ payment: objectOf({ status }) }) }, WEAK, WEAK],
    ['a choice of constants', { output: objectOf({ status: { oneOf: [{ const: 1 }, { const: 2 }] } }) }, WEAK, WEAK],
    ['a required reference', { output: objectOf({ ref: TEXT, found }, ['ref']) }, [], []],
    ['only the value that means done', { output: objectOf({ found: { ...found, const: true } }) }, [], []],
    ['a choice of one', { output: objectOf({ status: { ...status, enum: ['paid'] } }) }, [], []],
    ['an emptyWhen', { output: objectOf({ found }), emptyWhen: '!result.found' }, [], []],
  ])('with %s, as a verify and at a node that settles', (_name, more, asVerify, asSettling) => {
    const find = { effect: 'read', connection: 'bank', ...more };
    const codesOf = (tool, nodes) => warningsOf(chain({ pay: tool, find }, nodes)).map(({ code }) => code);
    const verified = { ...pay, verify: { tool: 'find' } };
    expect(codesOf(verified, [paying])).toEqual(asVerify);
    expect(codesOf(verified, [paying, finding])).toEqual(asVerify);
    expect(codesOf(pay, [paying, finding])).toEqual(asSettling);
    expect(codesOf(pay, [paying, { ...finding, settles: [] }])).toEqual([]);
  });
});

describe('shared-key', () => {
  const input = objectOf({ order: TEXT, part: TEXT });
  const submitting = (name, more, rest) =>
    chain(
      { [name]: { ...pay, idempotent: true, input, keyFrom: ['order', 'part'], ...more } },
      [{ id: 'sending', kind: 'tool', tool: name, args: { order: "'a'", part: "'b'" } }],
      rest,
    );
  const withRefund = (name, more) =>
    submitting(
      'submit',
      { operation: 'pay' },
      { subgraphs: { back: submitting(name, { operation: 'refund', ...more }) } },
    );

  test('is given for two operations with one name and keyFrom, in any order', () => {
    expect(warningsOf(withRefund('submit', { keyFrom: ['part', 'order'] }))).toMatchObject([
      { code: 'shared-key', severity: 'warning', subgraph: ['back'], tool: 'submit' },
    ]);
  });

  test.each([
    ['another name', 'give_back', {}],
    ['another connection', 'submit', { connection: 'shop' }],
    ['another keyFrom', 'submit', { keyFrom: ['order'] }],
    ['no keyFrom', 'submit', { keyFrom: [] }],
  ])('is not given with %s', (_what, name, more) => expect(warningsOf(withRefund(name, more))).toEqual([]));
});
