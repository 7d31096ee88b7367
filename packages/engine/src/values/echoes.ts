// Masks secrets that a backend echoes in its reply, as in "123456 is not the code".
import { isJsonObject, type Json, type JsonObject, MASK } from '@interlock/shared';
import { setMember } from './plain.ts';
import { type Span, searchFor } from './text-search.ts';
import { unescaped } from './unescape.ts';

/** One text, number or truth value inside a secret. `key` is absent where it is the whole secret. */
interface Part {
  text: string;
  key?: string;
}

/** A member shorter than this, such as a card's month, would match too much. It is masked only under its own key. */
const SHORTEST_MEMBER = 3;
/** A part shorter than this is looked for only in the values of the reply to its own call. */
const LONG_PART = 6;
/** A part shorter than this may occur by chance, so it is not masked inside a longer word or number. */
const DISTINCTIVE_LENGTH = 12;

function partsOf(secret: Json, key?: string): Part[] {
  if (secret === null || secret === '' || secret === MASK) return [];
  if (Array.isArray(secret)) return secret.flatMap((item) => partsOf(item, key ?? ''));
  if (isJsonObject(secret)) return Object.entries(secret).flatMap(([name, member]) => partsOf(member, name));
  return [{ text: String(secret), key }];
}

const isLookedForInText = ({ text, key }: Part): boolean =>
  text !== 'true' && text !== 'false' && (key === undefined || text.length >= SHORTEST_MEMBER);

/** Returns the parts of these secrets that are long enough to look for in the replies to other calls. */
export const longParts = (secrets: Json[]): string[] =>
  secrets.flatMap((secret) => partsOf(secret)).flatMap(({ text }) => (text.length >= LONG_PART ? [text] : []));

/** A card's number may come back with its digits grouped in another way. */
const GROUPED_DIGITS = /\d(?:[ -]?\d){11,}/g;
const digitsOf = (text: string): string => text.replace(/[ -]/g, '');

/**
 * Returns the number that a backend may parse a secret as. A code such as 000000 has none, or every 0 would be masked.
 */
function asNumber(text: string): number[] {
  const isNumeric = /^-?\d[\d .-]*$/.test(text) && !/^0+\d$/.test(text);
  return isNumeric ? [Number(text) || Number(digitsOf(text))] : [];
}

/** Whether a short match is a whole word. Digits inside a longer number or a date are not. */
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
  // If there are too many secrets to search for, every text is masked, since any of them may hold one.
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

/** Masks the matches. `finds` are positions in the unescaped text, and `starts` maps them to the original. */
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
 * Copies `value` with every echo of the secrets masked, whether it is whole or a member, escaped or not, and in a text
 * or a key. A number that equals a secret is masked too, unless `inTextOnly` is set.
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
