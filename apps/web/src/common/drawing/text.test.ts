import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textWidth, wrap } from './text.ts';

test.each([
  ['between words', 'Ask a person to approve', ['Ask a person', 'to approve']],
  ['after an underscore', 'recent_transactions', ['recent_', 'transactions']],
  ['inside a word that is longer than a line', 'WWWWWWWWWW', ['WWWWWW', 'WWWW']],
  ['in a script without spaces', '送金の内容を確認します', ['送金の内容を', '確認します']],
  ['around an emoji, and never inside one', '👩‍👩‍👧👩‍👩‍👧', ['👩‍👩‍👧', '👩‍👩‍👧']],
])('text breaks %s', (_, text, lines) => {
  expect(wrap(text, 80)).toEqual(lines);
});

test('text that needs too many lines ends in an ellipsis', () => {
  expect(wrap('Ask a person to approve the payment', 80, 12, 2)).toEqual(['Ask a person', 'to approve…']);
});

test('no line is wider than asked, and no character is lost', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'Wi _,語'), size: 'medium' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 24, max: 200 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.filter((line) => textWidth(line) > width)).toEqual([]);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    { seed: 1 },
  );
});
