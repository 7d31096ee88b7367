// A backend may echo a secret that it was given, as in "123456 is not the code".
import { isJsonObject, type Json, type JsonObject, MASK, type ValueSchema } from '@interlock/shared';
import { setMember } from './plain.ts';
import { holdsSecret } from './schemas.ts';

/** One text, number or truth value inside a secret. `key` is absent where it is the whole secret. */
interface Part {
  text: string;
  key?: string;
}

/** A shorter member, such as a card's month, would match all sorts of things. It counts only under its own key. */
const SHORTEST_MEMBER = 3;
/** A shorter part may occur by chance, so it does not count inside a longer word or number. */
const DISTINCTIVE_LENGTH = 12;
/** A longer part is looked for piece by piece, since the size of a regular expression is limited. */
const LONGEST_PIECE = /.{1,256}(?:.{1,16}$)?/gsu;

const SHORT_ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\b': 'b', '\f': 'f' };
const ENTITIES: Record<string, string> = { '"': 'quot', '&': 'amp', "'": 'apos', '<': 'lt', '>': 'gt' };
/** JSON inside JSON doubles the backslashes at each level. */
const BACKSLASHES = '\\\\{1,8}';

/** The values inside `value` that its schema marks as secret. Where the schema does not say which, that is all of it. */
export function secretsIn(schema: ValueSchema | undefined, value: Json | undefined): Json[] {
  if (!schema || value === undefined || !holdsSecret(schema)) return [];
  const { properties = {}, items, ...rest } = schema;
  if (holdsSecret(rest) || typeof value !== 'object' || value === null) return [value];
  if (Array.isArray(value)) return value.flatMap((item) => secretsIn(items, item));
  return Object.entries(properties).flatMap(([name, member]) =>
    Object.hasOwn(value, name) ? secretsIn(member, value[name]) : [],
  );
}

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
  secrets.flatMap((secret) => partsOf(secret)).flatMap(({ text }) => (text.length >= 6 ? [text] : []));

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');

/** Matches a character as itself, and as JSON, a URL or HTML would escape it. */
function spellingsOf(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => hex(unit.charCodeAt(0), 4));
  const itself = units.map((unit) => `\\u${unit}`).join('');
  const spellings = [
    units.map((unit) => `${BACKSLASHES}u${unit}`).join(''),
    [...new TextEncoder().encode(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    `&(?:#0*${code}|#x0*${hex(code, 1)}${ENTITIES[character] ? `|${ENTITIES[character]}` : ''});`,
    `${BACKSLASHES}${SHORT_ESCAPES[character] ?? itself}`,
    character === ' ' ? '[ +]' : itself,
  ];
  return `(?:${spellings.join('|')})`;
}

/** A card's number may come back with its digits grouped in another way. */
const longDigitsOf = (text: string): string | undefined => {
  const digits = /^\d[\d -]*$/.test(text) ? text.replace(/\D/g, '') : '';
  return digits.length >= DISTINCTIVE_LENGTH ? digits : undefined;
};

function patternOf(text: string): RegExp {
  const digits = longDigitsOf(text);
  if (digits) return new RegExp([...digits].join('[ -]?'), 'g');
  // A run of backslashes is matched as one, since matching them one by one could backtrack without end.
  const body = text.replace(/\\+|./gsu, (found) =>
    found.startsWith('\\') ? `(?:\\\\|%5c){${found.length},${8 * found.length}}` : spellingsOf(found),
  );
  if (text.length >= DISTINCTIVE_LENGTH) return new RegExp(body, 'gi');
  // Digits do not count inside a longer number or a date. What ends an escape, such as %20, is no neighbour.
  const [before, after] = /^\d+$/.test(text) ? ['\\d[-.:/]?', '[-.:/]?\\d'] : ['[a-z\\d]', '[a-z\\d]'];
  return new RegExp(`(?:(?<!${before})|(?<=%[\\da-f]{2}|\\\\[nrt]|\\\\u[\\da-f]{4}))${body}(?!${after})`, 'gi');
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
  // The longest goes first, so that masking a short one does not break it up.
  const texts = [...new Set(parts.filter(isLookedForInText).map(({ text }) => text))].sort(
    (a, b) => b.length - a.length,
  );
  const patterns = texts.flatMap((text) => text.match(LONGEST_PIECE) ?? []).map(patternOf);
  const numbers = new Set(texts.map((text) => Number(longDigitsOf(text) ?? (/^-?[\d.]+$/.test(text) ? text : NaN))));
  const members = new Set(parts.map(({ key, text }) => `${key} ${text}`));
  const inText = (text: string): string => patterns.reduce((masked, pattern) => masked.replace(pattern, MASK), text);

  function mask(echo: Json, key: string): Json {
    if (Array.isArray(echo)) return echo.map((item) => mask(item, key));
    if (isJsonObject(echo)) {
      const copy: JsonObject = {};
      for (const [name, member] of Object.entries(echo)) setMember(copy, inText(name), mask(member, name));
      return copy;
    }
    if (!inTextOnly && (members.has(`${key} ${echo}`) || numbers.has(echo as number))) return MASK;
    return typeof echo === 'string' ? inText(echo) : echo;
  }
  return mask(value, '') as Value;
}
