// CEL and JSON Schema count Unicode characters, and JavaScript counts UTF-16 units, of which an emoji has two.
import { spend, spendOnText } from './work.ts';

const SURROGATE = /[\ud800-\udfff]/;

function hasWideCharacters(text: string): boolean {
  spendOnText(text);
  if (!SURROGATE.test(text)) return false;
  spend(text.length);
  return true;
}

const unitsAt = (text: string, index: number): number => ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);

export function countCharacters(text: string): number {
  if (!hasWideCharacters(text)) return text.length;
  let count = 0;
  for (let index = 0; index < text.length; index += unitsAt(text, index)) count++;
  return count;
}

/** The JavaScript index at which the first `count` characters of a text end. */
export function indexAfter(text: string, count: number): number {
  if (!hasWideCharacters(text)) return count;
  let index = 0;
  for (let passed = 0; passed < count; passed++) index += unitsAt(text, index);
  return index;
}

/** Compares two texts by code point. JavaScript's `<` would put an emoji before U+FFFD. */
export function compareTexts(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let index = 0;
  while (index < shorter && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  spend(index);
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
