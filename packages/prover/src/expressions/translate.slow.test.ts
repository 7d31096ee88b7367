import { compile, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import { Unrolling } from '../solve/unrolling.ts';
import { Dice, seeds } from '../testing/dice.ts';
import { resources } from '../testing/resources.ts';
import { objectOf, sketch } from '../testing/small-graphs.ts';
import { equalValues } from '../values/lists.ts';
import { constant } from '../values/value.ts';

const MOST = Number.MAX_SAFE_INTEGER;
const INTS = [0, 1, -1, 2, -7, 3, MOST, -MOST];
const DOUBLES = [0, 0.1, 0.2, 0.3, -2.5, 3, 1e308, 2 ** 53];
const TEXTS = ['', 'a', 'ab', '😀'];
const FIELDS = {
  i: [{ type: 'integer' }, INTS],
  j: [{ type: 'integer', minimum: -7, maximum: 3 }, [0, -7, 3, -2]],
  d: [{ type: 'number' }, DOUBLES],
  e: [{ type: 'number', enum: [0.1, 0.2, 3] }, [0.1, 0.2, 3]],
  s: [{ type: 'string' }, TEXTS],
  f: [{ type: 'boolean' }, [true, false]],
  n: [{ type: ['integer', 'null'] }, [null, 0, 2]],
  l: [{ type: 'array', items: { type: 'integer' }, maxItems: 3 }, [[], [0], [2, -7, 1]]],
  long: [{ type: 'array', items: { type: 'number' } }, [[], [0.1], [3, 0, 0.2]]],
  o: [{ ...objectOf({ a: { type: 'integer' }, b: { type: 'number' } }), required: [] }, [{}, { a: 3 }, { b: 3, a: 0 }]],
  any: [{}, [null, true, 2, 0.5, 'a', [1], [], { a: 1 }]],
};

function expressionOf(dice, type, depth) {
  const of = (inner) =>
    dice.chance(8) ? dice.pick(['any', 'n', 'any.a', 'any[0]', "o['b']"]) : expressionOf(dice, inner, depth - 1);
  const numeric = () => of(dice.pick(['int', 'double']));
  const leaves = {
    int: ['i', 'i', 'j', 'j', 'o.a', '2', '-3', '0', `${MOST}`],
    double: ['d', 'd', 'e', 'e', 'o.b', '0.1', '0.3', '0.0', '2.0'],
    text: ['s', 's', "'a'", "''", "'b'"],
    bool: ['f', 'true', 'has(o.a)', 'n == null', "'b' in o", 'has(any.a)'],
    list: ['l', 'long', '[]', '[2, 0]'],
  };
  const relation = dice.pick(['<', '<=', '>', '>=', '==', '!=']);
  const same = dice.pick(Object.keys(leaves));
  const forms = {
    int: [
      ...[...'+-*/%/%'].map((operator) => () => `${of('int')} ${operator} ${of('int')}`),
      () => `-${of('int')}`,
      () => `int(${numeric()})`,
      () => `size(${dice.pick([of('text'), of('list'), 'o'])})`,
      () => `l[${of('int')}]`,
    ],
    double: [
      ...[...'+-*/'].map((operator) => () => `${of('double')} ${operator} ${numeric()}`),
      () => `-${of('double')}`,
      () => `double(${numeric()})`,
      () => `long[${of('int')}]`,
    ],
    text: [() => `${of('text')} + ${of('text')}`, () => `string(${numeric()})`, () => `${of('text')}.upperAscii()`],
    bool: [
      () => `${numeric()} ${relation} ${numeric()}`,
      () => `${of(same)} ${relation} ${of(same)}`,
      () => `${of('bool')} && ${of('bool')}`,
      () => `${of('bool')} || ${of('bool')}`,
      () => `!${of('bool')}`,
      () => `${numeric()} in ${of('list')}`,
      () => `${of('text')}.${dice.pick(['startsWith', 'endsWith', 'contains', 'matches'])}('a')`,
      () => `${of('list')}.${dice.pick(['all', 'exists', 'exists_one'])}(x, 6 / x ${relation} ${numeric()})`,
      () => `o == {'a': ${numeric()}}`,
    ],
    list: [
      () => `${of('list')} + ${of('list')}`,
      () => `[${numeric()}, ${numeric()}]`,
      () => `${of('list')}.filter(x, x > 0)`,
    ],
  };
  if (depth === 0 || dice.chance(15)) return `(${dice.pick(leaves[type])})`;
  return `(${dice.chance(8) ? `${of('bool')} ? ${of(type)} : ${of(type)}` : dice.pick(forms[type])()})`;
}

function planWith(source) {
  const state = Object.fromEntries(Object.entries(FIELDS).map(([name, [schema]]) => [name, schema]));
  return compile(
    sketch(state, [{ id: 'give', kind: 'end', outcome: 'succeeded', output: { value: source } }], 'start.next>give'),
  ).plan;
}

/** For each input: whether the encoding allows what the engine does, and whether it allows anything else. */
function compareOn(plan, inputs) {
  const unrolling = Unrolling.open(plan, resources, 2);
  const { ctx, input, endings } = unrolling.encoding;
  const { t } = ctx;
  const isJson = (value, json) => equalValues(ctx, value, constant(ctx, json));
  const names = plan.root.nodes.get('give').fields;
  unrolling.solver.queryTimeoutMs = 5000;
  const answers = inputs.map((given) => {
    const { status, output } = simulate(plan, { name: '', input: given }).result;
    const pinned = names.map((name) => isJson(input.value.member(name), given[name]));
    const alike = endings.filter((ending) => ending.status === status);
    const agrees = t.any(
      alike.map((ending) =>
        output ? t.and(ending.when, isJson(ending.output.member('value'), output.value)) : ending.when,
      ),
    );
    return {
      given,
      allowed: unrolling.solver.check([...pinned, agrees]),
      otherwise: unrolling.solver.check([...pinned, t.not(agrees)]),
    };
  });
  unrolling.close();
  return answers;
}

const inputFrom = (dice) =>
  Object.fromEntries(Object.entries(FIELDS).map(([name, [, values]]) => [name, dice.pick(values)]));

test.each(seeds(12))('the encoding allows what the engine computes, on random expressions %i', (seed) => {
  const dice = new Dice(seed);
  for (let compared = 0; compared < 10; ) {
    const source = expressionOf(
      dice,
      dice.pick(['bool', 'bool', 'int', 'double', 'list', 'text']),
      dice.pick([1, 2, 2, 3]),
    );
    const plan = planWith(source);
    if (!plan) continue;
    compared++;
    const answers = compareOn(
      plan,
      Array.from({ length: 6 }, () => inputFrom(dice)),
    );
    expect(
      answers.filter(({ allowed }) => allowed === 'unsat'),
      source,
    ).toEqual([]);
  }
});

test.each([
  'i / j',
  'i % j',
  'j / -3 + j % -3',
  'i + j - j',
  '-i * 2',
  '6 / j > 0 || f',
  'f && l[j] > 0',
  'f ? 1 / j : o.a',
  'e + 0.2 == 0.3',
  'e * j',
  'd >= i',
  'int(e) in l',
  'size(s) + size(l) + size(o)',
  'n == null || n > 1',
  'l.all(x, 2 / x > 0)',
  'l + [j] == [0, 3]',
  "s.startsWith('a') && has(o.b)",
])('%s is translated exactly', (source) => {
  const dice = new Dice(1);
  const answers = compareOn(
    planWith(source),
    Array.from({ length: 12 }, () => inputFrom(dice)),
  );
  expect(answers.filter(({ allowed, otherwise }) => allowed !== 'sat' || otherwise !== 'unsat')).toEqual([]);
});
