import { expect, test } from 'vitest';
import { numberLocaleOf } from './texts.ts';

const saying = (text) => ({ nodes: [{ id: 'tell', kind: 'say', text }] });

test.each([
  ["₹{{ formatNumber(amount, 'en-IN') }}", 'en-IN'],
  ['{{ formatNumber(size(items) + 1,"de") }}', 'de'],
  ["{{ formatNumber(amount, locale) }} and {{ pick(a, 'fr') }}", undefined],
  ["{{ formatNumber(amount, 'not a locale') }}", undefined],
  ['{{ amount }}', undefined],
])('%s writes numbers in %s', (text, locale) => {
  expect(numberLocaleOf(saying(text))).toBe(locale);
  expect(numberLocaleOf({ nodes: [], subgraphs: { inner: saying(text) } })).toBe(locale);
});
