import { format as libraryFormats } from '@cfworker/json-schema';
import { isJsonObject, type Json, type ValueSchema } from '@interlock/shared';
import { countCharacters } from '../characters.ts';
import { isLargeNumber } from '../large-numbers.ts';
import { matchesPattern } from '../pattern.ts';
import { readDateTime } from '../rfc3339.ts';
import { TYPE_WORDS } from '../schemas.ts';
import { spend, spendOnText } from '../work.ts';
import { type Check, type CheckMaker, countCheck, fault, invalid } from './check.ts';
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
  'is beyond ±9,007,199,254,740,991, so a number cannot hold it exactly (to keep its digits, make it text with "format": "int64")';

function typeCheck(type: NonNullable<ValueSchema['type']>): Check {
  const types = [...new Set([type].flat())].filter((name) => Object.hasOwn(TYPE_TESTS, name));
  const tests = types.flatMap((name) => TYPE_TESTS[name] ?? []);
  const wanted = `must be ${types.map((name) => TYPE_WORDS[name]).join(' or ')}`;
  const wantsNumber = types.includes('integer') || types.includes('number');
  return (value) => {
    for (const test of tests) if (test(value)) return undefined;
    if (!wantsNumber) return fault('type', wanted);
    if (typeof value === 'number' && Number.isInteger(value)) {
      const bound = value > 0 ? 'greater than 9007199254740991' : 'less than -9007199254740991';
      return invalid('maximum', `${value} is ${bound}`);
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
  const named = choices.slice(0, MOST_CHOICES_NAMED).map((choice) => JSON.stringify(choice));
  if (choices.length > named.length) named.push(`or ${choices.length - named.length} more`);
  const wanted = `must be ${keyword === 'enum' ? 'one of ' : ''}${named.join(', ')}`;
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
  ['minimum', 'is less than', (value, bound) => value < bound],
  ['maximum', 'is greater than', (value, bound) => value > bound],
  ['exclusiveMinimum', 'is less than or equal to', (value, bound) => value <= bound],
  ['exclusiveMaximum', 'is greater than or equal to', (value, bound) => value >= bound],
  ['multipleOf', 'is not a multiple of', (value, step) => !isMultiple(value, step)],
] satisfies [string, string, (value: number, bound: number) => boolean][];

export const numberChecks: CheckMaker<number> = (schema) =>
  BOUNDS.map(([keyword, words, breaks]) => {
    if (schema[keyword] === undefined) return undefined;
    const bound = Number(schema[keyword]);
    return (value) => (breaks(value, bound) ? invalid(keyword, `${value} ${words} ${bound}`) : undefined);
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

/** A format that is not known says nothing about a value. */
function formatCheck(format: string): Check<string> | undefined {
  const test = FORMATS.get(format);
  const costOfCharacter = format === 'regex' ? 1000 : 4;
  if (!test) return undefined;
  return (text) => {
    spend(50 + costOfCharacter * text.length);
    return test(text) ? undefined : invalid('format', `it does not match the format "${format}"`);
  };
}

function patternCheck(pattern: string): Check<string> {
  const reason = `it does not match the pattern "${pattern}"`;
  return (text) => {
    spendOnText(text);
    return matchesPattern(text, pattern) ? undefined : invalid('pattern', reason);
  };
}

export const textChecks: CheckMaker<string> = (schema) => [
  countCheck(schema, 'Length', 'characters', countCharacters),
  schema.pattern !== undefined && patternCheck(String(schema.pattern)),
  schema.format !== undefined && formatCheck(schema.format),
];
