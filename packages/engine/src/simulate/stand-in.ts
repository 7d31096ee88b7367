import { type Json, type JsonObject, MASK, type ValueSchema } from '@interlock/shared';
import type { GraphPlan } from '../plan/plan.ts';
import { matchesPattern } from '../values/pattern.ts';
import { valueFault } from '../values/validate.ts';

const LONGEST = 4096;
const CHARACTERS = [...'0aA', ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))];
const FORMATTED = [
  'someone@example.com',
  '00000000-0000-4000-8000-000000000000',
  '2000-01-01',
  '2000-01-01T00:00:00Z',
  'https://example.com',
  '100000',
];

/** Matches one atom of a pattern (a class, an escape, a flat group or a character), with its quantifier. */
const ATOM = /(\[(?:\\.|[^\]\\])*\]|\\.|\((?:\\.|[^()\\])*\)|[^^$])(?:([*?])|\+|\{(\d+)[^}]*\})?\??/g;

/** Builds a short text that a simple pattern matches. */
function textMatching(pattern: string): string {
  let text = '';
  for (const [, atom = '', isOptional, least = '1'] of pattern.matchAll(ATOM)) {
    if (atom === '|') break;
    const one =
      atom.length > 1 && atom.startsWith('(') ? textMatching(atom.slice(1, -1).replace('?:', '')) : characterFor(atom);
    text = (text + one.repeat(isOptional ? 0 : Math.min(Number(least), LONGEST))).slice(0, LONGEST);
  }
  return text;
}

function characterFor(atom: string): string {
  const isSet = atom.length > 1 || atom === '.';
  return isSet ? (CHARACTERS.find((character) => matchesPattern(character, atom)) ?? '') : atom;
}

const LONGEST_LIST_AS_JSON = 100_000;

/** Builds the shortest list that a schema allows, or an empty one if nested lists would make it huge. */
function shortestList({ minItems = 0, items = {} }: ValueSchema): Json[] {
  const item = minItems > 0 ? standIn(items) : null;
  return minItems * JSON.stringify(item).length > LONGEST_LIST_AS_JSON ? [] : Array(minItems).fill(item);
}

function candidates(schema: ValueSchema): Json[] {
  const { minLength = 0, maxLength = LONGEST, minimum, exclusiveMinimum, maximum, multipleOf = 1, pattern } = schema;
  const length = Math.min(Math.max(6, minLength), maxLength, LONGEST);
  const least = minimum ?? (exclusiveMinimum === undefined ? 0 : exclusiveMinimum + multipleOf);
  const shortest = pattern === undefined ? [] : [textMatching(pattern)];
  const members = [...new Set(schema.required)].map((name) => [name, standIn(schema.properties?.[name] ?? {})]);
  return [
    ...(schema.const === undefined ? (schema.enum ?? []) : [schema.const]),
    ...['0', 'a', '0aA!'].map((filler) => ''.padEnd(length, filler)),
    ...shortest.flatMap((text) => [text, text.padEnd(length, text.at(-1))]),
    ...FORMATTED,
    Math.ceil(least / multipleOf) * multipleOf,
    maximum ?? 0,
    false,
    shortestList(schema),
    Object.fromEntries(members),
    null,
  ];
}

export const fits = (schema: ValueSchema, value: Json): boolean => valueFault(schema, value, '') === undefined;

/** Makes up a value that fits a schema, and also the `others` if possible. */
export function standIn(schema: ValueSchema, others: ValueSchema[] = []): Json {
  const fitting = [schema, ...others].flatMap(candidates).filter((value) => fits(schema, value));
  return fitting.find((value) => others.every((other) => fits(other, value))) ?? fitting[0] ?? null;
}

/** Lists the schemas of the arguments to which a field is passed unchanged. */
function argumentsFedBy({ nodes, tools }: GraphPlan, field: string): ValueSchema[] {
  return [...nodes.values()]
    .flatMap(({ uses }) => uses.calls)
    .flatMap(({ tool, args }) =>
      [...args]
        .filter(([, { source }]) => source.trim() === field)
        .map(([name]) => tools.get(tool)?.tool.input.properties?.[name] ?? {}),
    );
}

/** Replaces each masked secret among an event's fields with a stand-in. */
export function unmasked(graph: GraphPlan, fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => {
      const field = graph.fields.get(name);
      return [name, field?.secret && value === MASK ? standIn(field.schema, argumentsFedBy(graph, name)) : value];
    }),
  );
}
