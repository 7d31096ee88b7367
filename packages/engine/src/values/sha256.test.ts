import { expect, it } from 'vitest';
import * as inNode from './sha256.node.ts';
import * as inBrowser from './sha256.ts';

it.each(['', 'abc', '₹500 😀', 'half a pair \ud83d', 'long '.repeat(100)])('hashes %j alike everywhere', (text) => {
  expect(inNode.hashText(text)).toBe(inBrowser.hashText(text));
  expect(inNode.hmacText(text, text)).toBe(inBrowser.hmacText(text, text));
});
