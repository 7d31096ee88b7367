import { expect, test } from 'vitest';
import { computes } from '../../../test/expressions.ts';

test.each([
  ["[int('-007'), int('+5'), int(-2.9), int(3u)]", [-7, 5, -2, 3]],
  ["[double('1e3'), double('.5'), double('-2.')]", [1000, 0.5, -2]],
  ["string(uint('18446744073709551615'))", '18446744073709551615'],
  ['[9007199254740991 / 9007199254740990, -7 / 2, -7 % 2, 0 * -1]', [1, -3, -1, 0]],
  ["['a😀b'.size(), 'a😀b'.indexOf('b'), 'a😀b😀'.lastIndexOf('😀'), 'a😀b'.indexOf('b', 2)]", [3, 2, 3, 2]],
  ["['a😀b'.substring(1, 2), 'a😀b'.substring(3)]", ['😀', '']],
  [
    "['a😀'.split(''), 'a,b,'.split(','), 'a,b,c'.split(',', 2), ''.split(',')]",
    [['a', '😀'], ['a', 'b', ''], ['a', 'b,c'], ['']],
  ],
  ["'😀' > '\\uFFFD'", true],
  ["['Éa'.lowerAscii(), 'ßa'.upperAscii(), '\\u0085a\\uFEFF '.trim()]", ['Éa', 'ßA', 'a\uFEFF']],
  ["[b'é'.hex(), b'\\xe9'.base64(), string(bytes('é'))]", ['c3a9', '6Q==', 'é']],
  ["[dyn(1) in {'1': 0}, 'true' in {dyn(true): 0}, dyn(1.0) in {1: 0}]", [false, false, true]],
  ['{1: 0, 2: 0}.map(key, key + 1)', [2, 3]],
  ["{'constructor': 1, 'prototype': 2}.size()", 2],
  ["[dyn([1, 2.0]) == dyn([1u, 2]), dyn(null) == dyn([]), {'a': null} == {'b': null}]", [true, false, false]],
  ['[[0, 1].exists(n, 1 / n == 1), [0, 2].all(n, 2 / n == 0), [1, 2, 3].map(n, n > 1, n * 2)]', [true, false, [4, 6]]],
  ['bytes(\'{"a": [1]}\').json().a[0] / 2', 0.5],
])('%s', (source, value) => {
  expect(computes(source)).toEqual(value);
});

test.each(['', ' ', ' 1', '1 ', '1\n', '0x10', '0X10', '0b1', '0o7', '1_000', '1,000', '25k', '+', '١'])(
  '%j is not a number of any type',
  (text) => {
    for (const type of ['int', 'uint', 'double']) expect(() => computes(`${type}(x) > 0`, text)).toThrow('is not a');
  },
);

test.each([
  ["int('1.0')", 'not a whole number'],
  ["int('9007199254740993')", '9,007,199,254,740,991'],
  ["double('1e999') > 0", 'too large'],
  ['uint(-0.5) > 0u', 'uint'],
  ["bool('yes')", 'not true or false'],
  ["string(b'\\xff')", 'not UTF-8'],
  ["{'a': 1, 'a': 2}", 'same key twice'],
  ["{1: 'a', '1': 'b'}", 'the same once they are written as text'],
  ['{1.5: 0}', 'key cannot be a decimal number'],
  ["{'1': 0}[1]", 'there is no part 1'],
  ['[1][dyn(0.5)]', 'does not take a list and a decimal number'],
  ["'abc'.indexOf('', 4)", 'out of range'],
  ['[0, 1].all(n, 1 / n == 1)', 'division by zero'],
  ["([1] + dyn(['a'])).map(n, n + 1)", 'does not take text and a whole number'],
  ['optional.none().hasValue()', '"optional" is not a field'],
])('%s fails', (source, cause) => {
  expect(() => computes(source)).toThrow(cause);
});
