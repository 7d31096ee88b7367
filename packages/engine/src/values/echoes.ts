// A backend may echo a secret that it was given, as in "123456 is not the code".
import { isJsonObject, type Json, type JsonObject, MASK } from '@interlock/shared';
import { setMember } from './plain.ts';
import { type Span, searchFor } from './text-search.ts';
import { unescaped } from './unescape.ts';

/** One text, number or truth value inside a secret. `key` is absent where it is the whole secret. */
interface Part {
  text: string;
  key?: string;
}

/** A shorter member, such as a card's month, would match all sorts of things. It counts only under its own key. */
const SHORTEST_MEMBER = 3;
/** A shorter part is looked for only in the values of the reply to its own call. */
const LONG_PART = 6;
/** A shorter part may occur by chance, so it does not count inside a longer word or number. */
const DISTINCTIVE_LENGTH = 12;

function partsOf(secret: Json, key?: string): Part[] {
  if (secret === null || secret === '' || secret === MASK) return [];
  if (Array.isArray(secret)) return secret.flatMap((item) => partsOf(item, key ?? ''));
  if (isJsonObject(secret)) return Object.entries(secret).flatMap(([name, member]) => partsOf(member, name));
  return [{ text: String(secret), key }];
}

const isLookedForInText = ({ text, key }: Part): boolean =>
  text !== 'true' && text !== 'false' && (key === undefined || text.length >= SHORTEST_MEMBER);

/** The texts and numbers in these secrets that are long enough to be recognised in a reply that may not be about them. */
export const longParts = (secrets: Json[]): string[] =>
  secrets.flatMap((secret) => partsOf(secret)).flatMap(({ text }) => (text.length >= LONG_PART ? [text] : []));

/** A card's number may come back with its digits grouped in another way. */
const GROUPED_DIGITS = /\d(?:[ -]?\d){11,}/g;
const digitsOf = (text: string): string => text.replace(/[ -]/g, '');

/** The number that a backend may make of a secret. A code such as 000000 has none: a later 0 is a fee, and no echo. */
function asNumber(text: string): number[] {
  const isNumeric = /^-?\d[\d .-]*$/.test(text) && !/^0+\d$/.test(text);
  return isNumeric ? [Number(text) || Number(digitsOf(text))] : [];
}

/** Whether a short find stands by itself. Digits do not, inside a longer number or a date. */
function standsAlone(text: string, from: number, found: string): boolean {
  const [before, after] = [
    text.slice(Math.max(0, from - 2), from),
    text.slice(from + found.length, from + found.length + 2),
  ];
  if (/^\d+$/.test(found)) return !/\d[-.:/]?$/.test(before) && !/^[-.:/]?\d/.test(after);
  return !/[a-z\d]$/.test(before) && !/^[a-z\d]/.test(after);
}

/** Makes the function that masks each of `wanted`, which are unescaped, wherever it occurs in a text. */
function maskerOf(wanted: string[]): (original: string) => string {
  if (wanted.length === 0) return (original) => original;
  const findWanted = searchFor(wanted);
  const longDigits = wanted.filter((part) => part.length >= DISTINCTIVE_LENGTH).map(digitsOf);
  const findDigits = searchFor(longDigits.filter((digits) => /^\d+$/.test(digits)));
  // Where there are too many to search for, any text may hold one.
  if (!findWanted || !findDigits) return () => MASK;

  return (original) => {
    const { text, starts } = unescaped(original);
    const finds = findWanted(text).filter(
      ([from, to]) => to - from >= DISTINCTIVE_LENGTH || standsAlone(text, from, text.slice(from, to)),
    );
    for (const { 0: digits, index } of text.matchAll(GROUPED_DIGITS))
      if (findDigits(digitsOf(digits)).length > 0) finds.push([index, index + digits.length]);
    return withMasks(original, starts, finds);
  };
}

/** `finds` are places in the unescaped text, and `starts` leads from those to places in the original. */
function withMasks(original: string, starts: number[], finds: Span[]): string {
  let masked = '';
  let done = 0;
  for (const [from, to] of finds.sort(([a], [b]) => a - b)) {
    if (from >= done) masked += original.slice(starts[done], starts[from]) + MASK;
    done = Math.max(done, to);
  }
  return masked + original.slice(starts[done]);
}

/**
 * A copy of `value` in which every echo of the secrets is masked: whole or as a member, escaped or not, in a text or a
 * key. A number that equals one is masked too, unless `inTextOnly`.
 */
export function withoutEchoes<Value extends Json | undefined>(
  value: Value,
  secrets: Json[],
  inTextOnly = false,
): Value {
  if (secrets.length === 0 || value === undefined) return value;
  const parts = secrets.flatMap((secret) => partsOf(secret));
  const texts = [...new Set(parts.filter(isLookedForInText).map(({ text }) => text))];
  const wanted = texts.map((text) => unescaped(text).text).filter(Boolean);
  const numbers = new Set(texts.flatMap(asNumber));
  // A short word such as "card" is far more often a key of its own than an echo.
  const maskKey = maskerOf(wanted.filter((text) => text.length >= LONG_PART));
  const maskText = maskerOf(wanted);
  const members = new Set(parts.map(({ key, text }) => `${key} ${text}`));

  function mask(echo: Json, key: string): Json {
    if (Array.isArray(echo)) return echo.map((item) => mask(item, key));
    if (isJsonObject(echo)) {
      const copy: JsonObject = {};
      for (const [name, member] of Object.entries(echo)) setMember(copy, maskKey(name), mask(member, name));
      return copy;
    }
    if (!inTextOnly && (members.has(`${key} ${echo}`) || numbers.has(echo as number))) return MASK;
    return typeof echo === 'string' ? maskText(echo) : echo;
  }
  return mask(value, '') as Value;
}
