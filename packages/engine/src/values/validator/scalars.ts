import { format as libraryFormats } from '@cfworker/json-schema';
import { isJsonObject, type Json, listed, quoted, type ValueSchema } from '@interlock/shared';
import { countCharacters } from '../characters.ts';
import { isLargeNumber } from '../large-numbers.ts';
import { matchesPattern } from '../pattern.ts';
import { readDateTime } from '../rfc3339.ts';
import { TYPE_WORDS } from '../schemas.ts';
import { spend, spendOnText } from '../work.ts';
import { type Check, type CheckMaker, countCheck, type Fault, fault, written } from './check.ts';
import { JsonSet } from './json-set.ts';

const TYPE_TESTS: Record<string, (value: Json) => boolean> = {
  string: (value) => typeof value === 'string',
  integer: Number.isSafeInteger,
  number: (value) => typeof value === 'number',
  boolean: (value) => typeof value === 'boolean',
  array: Array.isArray,
  object: isJsonObject,
  null: (value) => value === null,
};

export const TOO_LARGE_FOR_A_NUMBER =
  'is beyond ±9,007,199,254,740,991, so a number cannot hold it exactly (to keep its digits, make it text with the format int64)';

export const NOT_IN_FORM = 'is not in the expected form';

function typeCheck(type: NonNullable<ValueSchema['type']>): Check {
  const types = [...new Set([type].flat())].filter((name) => Object.hasOwn(TYPE_TESTS, name));
  const tests = types.flatMap((name) => TYPE_TESTS[name] ?? []);
  const wanted = `must be ${types.map((name) => TYPE_WORDS[name]).join(' or ')}`;
  const wantsNumber = types.includes('integer') || types.includes('number');
  return (value) => {
    for (const test of tests) if (test(value)) return undefined;
    if (!wantsNumber) return fault('type', wanted);
    if (typeof value === 'number' && Number.isInteger(value)) {
      return fault('maximum', `must be within ±${written(Number.MAX_SAFE_INTEGER)}`);
    }
    if (typeof value !== 'string') return fault('type', wanted);
    spend(value.length);
    // A large number is read as the text of its digits, so "must be a number" would puzzle whoever sent one.
    return fault('type', isLargeNumber(value) ? TOO_LARGE_FOR_A_NUMBER : wanted);
  };
}

const MOST_CHOICES_NAMED = 30;

function choiceCheck(keyword: 'enum' | 'const', choices: Json[]): Check {
  const allowed = new JsonSet();
  for (const choice of choices) allowed.add(choice);
  // A model must copy a choice exactly, so only a text is given in words.
  const named = choices
    .slice(0, MOST_CHOICES_NAMED)
    .map((choice) => (typeof choice === 'string' ? quoted(choice) : JSON.stringify(choice)));
  if (choices.length > named.length) named.push(`${written(choices.length - named.length)} more`);
  const wanted = `must be ${listed(named, 'or', named.length)}`;
  return (value) => (allowed.has(value) ? undefined : fault(keyword, wanted));
}

export const valueChecks: CheckMaker = (schema) => [
  schema.type !== undefined && typeCheck(schema.type),
  schema.const !== undefined && choiceCheck('const', [schema.const]),
  schema.enum !== undefined && choiceCheck('enum', schema.enum),
];

/** Divides in decimal arithmetic, because 0.3 is a multiple of 0.1 as people write them, but not as doubles. */
function isMultiple(value: number, step: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return value % step === 0;
  const [a, b] = [value, step].map((number) => {
    const [digits = '', exponent] = number.toExponential().split('e');
    return {
      digits: BigInt(digits.replace('.', '')),
      exponent: Number(exponent) - (digits.split('.')[1]?.length ?? 0),
    };
  }) as [Decimal, Decimal];
  spend(200 + Math.abs(a.exponent - b.exponent));
  const scaled = ({ digits, exponent }: Decimal): bigint =>
    digits * 10n ** BigInt(exponent - Math.min(a.exponent, b.exponent));
  return scaled(a) % scaled(b) === 0n;
}

interface Decimal {
  digits: bigint;
  exponent: number;
}

const BOUNDS = [
  ['minimum', 'at least', (value, bound) => value < bound],
  ['maximum', 'at most', (value, bound) => value > bound],
  ['exclusiveMinimum', 'more than', (value, bound) => value <= bound],
  ['exclusiveMaximum', 'less than', (value, bound) => value >= bound],
  ['multipleOf', 'a multiple of', (value, step) => !isMultiple(value, step)],
] satisfies [string, string, (value: number, bound: number) => boolean][];

export const numberChecks: CheckMaker<number> = (schema) =>
  BOUNDS.map(([keyword, words, breaks]) => {
    if (schema[keyword] === undefined) return undefined;
    const bound = Number(schema[keyword]);
    return (value) =>
      breaks(value, bound) ? fault(keyword, `must be ${words} ${written(bound)}, but is ${written(value)}`) : undefined;
  });

const FORMATS = new Map<string, (text: string) => boolean>([
  ...Object.entries(libraryFormats),
  // This uses the parser of `timestamp()`, so that the two always agree.
  ['date-time', (text) => readDateTime(text) !== undefined],
  // The library's test for a URL backtracks exponentially, so it is replaced.
  ['url', (text) => /^(https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text)],
  // A plus sign and leading zeros are refused, since the text is sent unchanged as a JSON number.
  ['int64', (text) => /^(?:0|-?[1-9]\d{0,18})$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)],
]);

const FORMAT_WORDS = new Map([
  ['date', 'a date, such as 2027-03-31'],
  ['time', 'a time, such as 23:30:00+05:30'],
  ['date-time', 'a date and time, such as 2027-03-31T23:30:00+05:30'],
  ['duration', 'a duration, such as PT1H30M'],
  ['email', 'an email address'],
  ['url', 'a web address'],
  ['uri', 'an address, such as https://example.com'],
  ['int64', 'a whole number of up to 19 digits'],
]);

/** A format that is not known says nothing about a value. */
function formatCheck(format: string): Check<string> | undefined {
  const test = FORMATS.get(format);
  const costOfCharacter = format === 'regex' ? 1000 : 4;
  if (!test) return undefined;
  return (text) => {
    spend(50 + costOfCharacter * text.length);
    return test(text) ? undefined : fault('format', `must be ${FORMAT_WORDS.get(format) ?? `in the format ${format}`}`);
  };
}

/** Matches the pattern of a code, such as `^\d{6}$`, which is the one kind of pattern that has plain words. */
const SOME_DIGITS = /^\^(?:\\d|\[0-9\])\{(\d+)(?:,(\d+))?\}\$$/;

function patternCheck(pattern: string): Check<string> {
  const [, least, most] = SOME_DIGITS.exec(pattern) ?? [];
  const broken = (): Fault =>
    least
      ? fault('digits', `must be ${least}${most ? ` to ${most}` : ''} digits`)
      : { ...fault('pattern', NOT_IN_FORM), forProgram: `does not match the pattern "${pattern}"` };
  return (text) => {
    spendOnText(text);
    return matchesPattern(text, pattern) ? undefined : broken();
  };
}

export const textChecks: CheckMaker<string> = (schema) => [
  countCheck(schema, 'Length', 'character', countCharacters),
  schema.pattern !== undefined && patternCheck(String(schema.pattern)),
  schema.format !== undefined && formatCheck(schema.format),
];
