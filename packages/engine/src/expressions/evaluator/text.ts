import { countCharacters, indexAfter } from '../../values/characters.ts';
import { matchesPattern } from '../../values/pattern.ts';
import { messageOf } from '../../values/plain.ts';
import { spend, spendOnce, spendOnText, WorkLimitError } from '../../values/work.ts';
import type { Overloads } from './functions.ts';
import { COST_OF_MEMBER } from './operators.ts';
import { type Double, fail, quote, type Value } from './value.ts';

/** V8 searches forward for a part up to this long in linear time. */
const LONGEST_LINEAR_SEARCH = 250;

/** Charges for a search. A backward search, or one for a long `part`, may compare most of it at every position. */
function spendOnSearch(text: string, part: string, isForward = true): void {
  const compared = isForward && part.length <= LONGEST_LINEAR_SEARCH ? Math.min(part.length, 4) : part.length;
  spend(Math.ceil((text.length * (4 + compared)) / 16));
}

/** Converts a position in Unicode characters to a JavaScript string index. */
function indexAt(text: string, place: number): number {
  if (place < 0 || place > countCharacters(text)) fail(`the index ${place} is out of range for the text`);
  return indexAfter(text, place);
}

const search =
  (method: 'indexOf' | 'lastIndexOf') =>
  (text: string, part: string, from?: number): number => {
    spendOnSearch(text, part, method === 'indexOf');
    const found = text[method](part, from === undefined ? undefined : indexAt(text, from));
    return found < 0 ? found : countCharacters(text.slice(0, found));
  };

function substring(text: string, start: number, end?: number): string {
  if (end !== undefined && end < start) fail(`the range ${start} to ${end} ends before it starts`);
  return text.slice(indexAt(text, start), end === undefined ? undefined : indexAt(text, end));
}

/** Splits a text into at most `most` parts, of which the last holds the rest. A negative `most` means no limit. */
function split(text: string, separator: string, most = -1): string[] {
  spendOnSearch(text, separator);
  const parts: string[] = [];
  let from = 0;
  while (parts.length !== most && (separator !== '' || from < text.length)) {
    const afterCharacter = from + ((text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1);
    const end = parts.length === most - 1 ? -1 : separator === '' ? afterCharacter : text.indexOf(separator, from);
    spend(COST_OF_MEMBER);
    parts.push(text.slice(from, end < 0 ? undefined : end));
    if (end < 0) break;
    from = end + separator.length;
  }
  return parts;
}

function join(list: Value[], separator = ''): string {
  for (const item of list) {
    if (typeof item !== 'string') fail('join takes a list of texts');
    spend(2 + ((item.length + separator.length) >> 1));
  }
  return list.join(separator);
}

const SPACE = /\p{White_Space}/u;

/** JavaScript's own `trim` has another list of spaces than CEL. */
function trim(text: string): string {
  let [start, end] = [0, text.length];
  for (; start < end && SPACE.test(text.charAt(start)); start++) spend(4);
  for (; start < end && SPACE.test(text.charAt(end - 1)); end--) spend(4);
  return text.slice(start, end);
}

const changeAscii =
  (method: 'toLowerCase' | 'toUpperCase') =>
  (text: string): string => {
    spendOnText(text);
    if (!/\P{ASCII}/u.test(text)) return text[method]();
    spend(text.length);
    return text.replace(/[ -~]+/g, (ascii) => {
      spend(10);
      return ascii[method]();
    });
  };

function matches(text: string, pattern: string): boolean {
  try {
    return matchesPattern(text, pattern);
  } catch (thrown) {
    if (thrown instanceof WorkLimitError) throw thrown;
    spend(5000 + 500 * pattern.length);
    return fail(messageOf(thrown));
  }
}

const MOST_FORMATS_KEPT = 100;
export const COST_OF_LOCALE = { loading: 500_000, formatting: 100 };
const numberFormats = new Map<string, Intl.NumberFormat>();

export function isLocale(locale: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

function formatNumber(value: number, locale: string): string {
  spend(COST_OF_LOCALE.formatting + locale.length);
  spendOnce(`locale ${locale}`, COST_OF_LOCALE.loading);
  let format = numberFormats.get(locale);
  if (!format) {
    // Intl would fall back to the machine's locale, and a run must give the same text everywhere.
    if (!isLocale(locale)) fail(`unknown locale ${quote(locale)}`);
    if (numberFormats.size >= MOST_FORMATS_KEPT) numberFormats.clear();
    format = new Intl.NumberFormat(locale);
    numberFormats.set(locale, format);
  }
  return format.format(value);
}

const atEnd =
  (method: 'startsWith' | 'endsWith') =>
  (text: string, part: string): boolean => {
    spend(part.length >> 1);
    return text[method](part);
  };

export const TEXT_FUNCTIONS: Overloads = {
  'size(string)': countCharacters,
  'startsWith(string,string)': atEnd('startsWith'),
  'endsWith(string,string)': atEnd('endsWith'),
  'contains(string,string)': (text: string, part: string) => {
    spendOnSearch(text, part);
    return text.includes(part);
  },
  'matches(string,string)': matches,
  'indexOf(string,string)': search('indexOf'),
  'indexOf(string,string,int)': search('indexOf'),
  'lastIndexOf(string,string)': search('lastIndexOf'),
  'lastIndexOf(string,string,int)': search('lastIndexOf'),
  'substring(string,int)': substring,
  'substring(string,int,int)': substring,
  'split(string,string)': split,
  'split(string,string,int)': split,
  'join(list)': join,
  'join(list,string)': join,
  'trim(string)': trim,
  'lowerAscii(string)': changeAscii('toLowerCase'),
  'upperAscii(string)': changeAscii('toUpperCase'),
  'formatNumber(int,string)': formatNumber,
  'formatNumber(double,string)': ({ value }: Double, locale: string) => formatNumber(value, locale),
};
