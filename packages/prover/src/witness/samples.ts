import { givesNothing } from '@interlock/engine';
import { isJsonObject, type Json, PLACEHOLDER_TEXTS, type Tool, type ValueSchema } from '@interlock/shared';
import RandExp from 'randexp';
import { ANYTHING, allows, itemSchemaOf, memberSchemaOf, tagsOf } from '../values/schemas.ts';
import type { Tag } from '../values/value.ts';

const LONGEST_SAMPLE = 10_000;
const LONGEST_LIST_AS_JSON = 1_000_000;
const DEEPEST_SAMPLE = 8;
const DEEPEST_FILLED = 4;

const FORMATS = new Map([
  ['email', 'name@example.com'],
  ['date', '2030-01-15'],
  ['time', '10:30:00Z'],
  ['date-time', '2030-01-15T10:30:00Z'],
  ['duration', 'P1D'],
  ['uri', 'https://example.com'],
  ['url', 'https://example.com'],
  ['hostname', 'example.com'],
  ['uuid', '00000000-0000-4000-8000-000000000001'],
  ['int64', '1001'],
]);

/** The series 1, 2, 5, 10, 20, 50 and so on. */
export const ROUND_NUMBERS = Array.from({ length: 18 }, (_, power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
).flat();

/** Returns a few short texts that match a pattern, or none if JavaScript cannot parse the pattern. */
export function textsMatching(pattern: string): string[] {
  try {
    const generator = Object.assign(new RandExp(pattern), { max: 8 });
    return [1, 0, 2, 8].map((step) => {
      generator.randInt = (from, to): number => Math.min(from + step, to);
      return generator.gen();
    });
  } catch {
    return [];
  }
}

export const ofLength = (length: number, start = '', end = ''): string =>
  start + 'x'.repeat(Math.max(0, Math.min(length, LONGEST_SAMPLE) - [...start, ...end].length)) + end;

/** Texts that may fit a schema, the most readable first. */
export function textsFor({ format = '', pattern, minLength = 0, maxLength = Infinity }: ValueSchema): string[] {
  return [
    ...[FORMATS.get(format) ?? [], PLACEHOLDER_TEXTS].flat(),
    ...(pattern === undefined ? [] : textsMatching(pattern)),
    ...['', 'y'].map((start) => ofLength(Math.min(Math.max(minLength, 1), maxLength), start)),
  ];
}

function numbersFor({ minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf = 1 }: ValueSchema): number[] {
  const [low = 0, high = low] = [minimum ?? exclusiveMinimum, maximum ?? exclusiveMaximum];
  const edges = [low, high].flatMap((edge) =>
    [0, 1, -1].map((step) => (Math.round(edge / multipleOf) + step) * multipleOf),
  );
  return [...ROUND_NUMBERS, 0, ...edges, low, high, (low + high) / 2];
}

/** Repeats an item. Nested lists multiply in size, so a huge list is cut short, even if it then misses `minItems`. */
export function copiesOf(item: Json, count: number): Json[] {
  return Array(Math.min(count, Math.ceil(LONGEST_LIST_AS_JSON / JSON.stringify(item).length))).fill(item);
}

function samplesOfTag(schema: ValueSchema, tag: Tag, hint: Json | undefined, depth: number): Json[] {
  if (tag === 'string') return textsFor(schema);
  if (tag === 'int' || tag === 'double') return numbersFor(schema);
  if (tag === 'bool') return [true, false];
  if (tag === 'list') {
    const length = depth < DEEPEST_SAMPLE ? Math.min(schema.minItems ?? 0, LONGEST_SAMPLE) : 0;
    return [length === 0 ? [] : copiesOf(sampleOf(itemSchemaOf(schema), undefined, depth + 1), length)];
  }
  if (tag !== 'object') return [null];
  const member = (name: string): Json =>
    sampleOf(memberSchemaOf(schema, name) ?? ANYTHING, hintFor(hint, name), depth + 1);
  return [Object.fromEntries((schema.required ?? []).map((name) => [name, member(name)]))];
}

export const hintFor = (hint: Json | undefined, name: string): Json | undefined =>
  isJsonObject(hint) && Object.hasOwn(hint, name) ? hint[name] : undefined;

/** The values that the graph's author has given for a schema. */
export function authoredValues(schema: ValueSchema, hint: Json | undefined): Json[] {
  const examples: Json[] = Array.isArray(schema.examples) ? schema.examples : [];
  return [hint, ...examples, schema.default].filter((json) => json !== undefined);
}

/** Returns a readable value that fits a schema. If none is easy to find, the value may not fit. */
export function sampleOf(schema: ValueSchema, hint?: Json, depth = 0, tags: Tag[] = tagsOf(schema)): Json {
  const isAny = tags.length === tagsOf(ANYTHING).length;
  const made = (isAny ? ['object' as const, ...tags] : tags).flatMap((tag) => samplesOfTag(schema, tag, hint, depth));
  const listed = schema.const === undefined ? (schema.enum ?? []) : [schema.const];
  const given = tags.length < tagsOf(schema).length ? [] : [...authoredValues(schema, hint), ...listed];
  return [...given, ...made].find((json) => allows(schema, json) !== false) ?? made[0] ?? null;
}

/** Returns a result with which a look-up confirms a write, preferably `wanted`. A blank one means "not found". */
export function findingOf({ output, example, emptyWhen }: Tool, wanted?: Json): Json {
  const usual = sampleOf(output, example);
  const candidates = [wanted, usual, filled(output)].filter((json) => json !== undefined);
  return candidates.find((json) => allows(output, json) !== false && (emptyWhen || !givesNothing(json))) ?? usual;
}

/** Returns a value that is not blank: each list has an item, and each object has all its members, or at least one. */
function filled(schema: ValueSchema, depth = 0): Json {
  const sample = sampleOf(schema);
  if (depth >= DEEPEST_FILLED) return sample;
  if (Array.isArray(sample)) return sample.length > 0 ? sample : [filled(itemSchemaOf(schema), depth + 1)];
  if (!isJsonObject(sample)) return sample;
  const names = [...Object.keys(schema.properties ?? {}), ...Object.keys(sample)];
  if (names.length === 0) return { found: true };
  return Object.fromEntries(names.map((name) => [name, filled(memberSchemaOf(schema, name) ?? ANYTHING, depth + 1)]));
}

/** Returns a value that does not fit a schema, if there is one. */
export const misfitOf = (schema: ValueSchema): Json =>
  [false, 'invalid', {}].find((json) => !allows(schema, json)) ?? null;
