import { expect, test } from 'vitest';
import { errorsOf, graph, INT, play, TEXT } from '../../test/graphs.ts';

const state = {
  n: { ...INT, default: -7 },
  big: { ...INT, default: 2 ** 30 },
  rate: { type: 'number', default: 2 },
  type: { ...TEXT, default: 'wire' },
  order: { type: 'object', properties: { total: INT, note: TEXT }, default: { total: 5 } },
  lines: {
    type: 'array',
    items: { type: 'object', properties: { price: { type: 'number' } } },
    default: [{ price: 1 }, { price: 3 }],
  },
};
const giving = (source) => graph({ done: { output: { value: source } } }, 'start.next>done', { state });

test.each([
  ['n / 2', -3],
  ['n % 2', -1],
  ['1 / rate', 0.5],
  ['n * rate + 1', -13],
  ['rate == 2 && 2 == rate && n != rate', true],
  ['rate in [1, 2] && 2 in [2.0]', true],
  [
    '[dyn([]), dyn([2.0]), dyn(["2", -7.0])].map(list, [2 in list, n in list])',
    [
      [false, false],
      [true, false],
      [false, true],
    ],
  ],
  ["type + '!'", 'wire!'],
  ['type(n) == int && type(rate) == double', true],
  ['(order).total + order.total', 10],
  ["has(order.note) && order.note == ''", false],
  ["'total' in order && size(order) == 1", true],
  ['lines.map(n, n.price / 2)', [0.5, 1.5]],
  ["lines + [{'price': 2}]", [{ price: 1 }, { price: 3 }, { price: 2 }]],
  ["formatNumber(200000, 'en-IN')", '2,00,000'],
  ['n / 0 > 1 || true', true],
  ['9007199254740990 + 1', Number.MAX_SAFE_INTEGER],
  ["visited('start') && passed('start.next') && problem.code == '' && size(transcript) == 0", true],
  [`'${'a'.repeat(40)}!'.matches('^(a+)+$')`, false],
  ["['ab'].all(word, word.matches('^a'))", true],
])('%s', (source, value) => {
  expect(play(giving(source)).output).toEqual({ value });
});

test.each([
  ['n / 0', 'division by zero'],
  ['big * big > 0', '9,007,199,254,740,991'],
  ['[big].map(x, x * x)', '9,007,199,254,740,991'],
  ['int(1e18)', '9,007,199,254,740,991'],
  ['1 / 0.0', 'not a finite number'],
  ['order.note', 'order.note has no value'],
  ['lines[2]', 'has no item at place 2'],
  ["formatNumber(1, 'xx')", 'unknown locale'],
])('%s fails the run', (source, cause) => {
  expect(play(giving(source))).toMatchObject({
    status: 'failed',
    problem: { node: 'done', message: expect.stringContaining(cause) },
  });
});

test.each([
  ['1 + ordr.total', '"ordr" is not a field. Did you mean "order"?', [4, 8]],
  ['order.totl', 'Did you mean "total"?', [0, 10]],
  ["true && order.total > 'a'", '">" cannot be used with a whole number and text', [8, 25]],
  ['n +', 'It stops too early', [3, 3]],
  ['n = 1', 'Write == to compare', [2, 3]],
  ['n > 1 and n < 5', 'Write && for "and"', [6, 9]],
  ['n > 10,000', 'Write a number without commas', [6, 7]],
  ['(n + 1', 'A ")" is missing', [6, 6]],
  ["n && 'a", 'A text has no closing quote', [5, 7]],
  ['n && true', 'A condition must give yes or no, but this gives a whole number', [0, 9]],
  ['szie(lines)', 'There is no function "szie". Did you mean "size"?', [0, 11]],
  ['round(n)', 'There is no function "round". Choose passed, visited', [0, 8]],
  ['size(n)', '"size" cannot be used like this with a whole number', [0, 7]],
  ['order.colour', 'has no part "colour". Choose total', [0, 12]],
  ['visited(type)', 'takes one name in quotes', [0, 13]],
  ['9007199254740993', '9,007,199,254,740,991', [0, 16]],
  ['cel.bind(x, 1, x)', '"cel" is not a field', [0, 3]],
  ['lines.all(a, lines.all(b, lines.all(c, true)))', 'at most 2 deep', [26, 44]],
])('%s is a bad expression', (source, message, [start, end]) => {
  expect(errorsOf(giving(source))).toMatchObject([
    {
      code: 'bad-expression',
      node: 'done',
      path: ['output', 'value'],
      range: { start, end },
      message: expect.stringContaining(message),
    },
  ]);
});

test('a template fills its holes, and what fills them stays text', () => {
  const document = graph({ done: { reply: "{{ text }} {{ '}}' }} {{ {'a': {'b': 1}}.a }}" } }, 'start.next>done', {
    state: { text: TEXT },
    inputs: ['text'],
  });
  expect(play(document, { text: '{{ 1 + 1 }}' }).reply).toBe('{{ 1 + 1 }} }} {"b":1}');
  expect(errorsOf(graph({ done: { reply: 'Hi {{ n' } }, 'start.next>done'))).toMatchObject([
    { code: 'bad-expression' },
  ]);
});

test("a schema's pattern is matched in linear time", () => {
  const document = graph({}, 'start.next>done', { state: { text: { ...TEXT, pattern: '^(a+)+$' } }, inputs: ['text'] });
  expect(play(document, { text: 'aaa' }).status).toBe('succeeded');
  expect(play(document, { text: `${'a'.repeat(60)}!` }).error).toContain('is not in the expected form');
});
