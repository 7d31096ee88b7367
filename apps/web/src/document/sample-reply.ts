import { parseJson, valueFault } from '@interlock/engine';
import { isJsonObject, type Json, type ToolDocument, type ValueSchema, type ValueType } from '@interlock/shared';
import { own } from './path.ts';
import { withFilled } from './records.ts';

/** A sample is stored in the graph, and each of its parts gets a row in the tool's form. */
const SAMPLE_LIMITS = { characters: 100_000, depth: 16, parts: 500 };

/** One value of a sample, in which a large number is the text of its digits. */
interface Seen {
  value: Json;
  /** The same value as `JSON.parse` reads it, which tells such a number from a text. */
  rounded: unknown;
}

class SampleProblem extends Error {}

const CODE_FENCE = /^\s*(`{3,}|~{3,})(?:[a-z]\w*\b)?([\s\S]*)\1\s*$/i;
const INT64: ValueSchema = { type: 'string', format: 'int64' };

const fitsAll = (schema: ValueSchema, seen: Seen[]): boolean =>
  seen.every(({ value }) => !valueFault(schema, value, 'It'));

/** Every number counts as a decimal one, since a sample of 1200 does not rule out a reply of 1200.50. */
function typeOf(value: Json): ValueType {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : (typeof value as ValueType);
}

const isLargeNumber = ({ value, rounded }: Seen): boolean => typeof value === 'string' && typeof rounded === 'number';

function partsOf({ value, rounded }: Seen): [string, Seen][] {
  return Object.entries(value as Record<string, Json>).map(([key, part]) => [
    key,
    { value: part, rounded: (rounded as Record<string, unknown>)[key] },
  ]);
}

/** Infers schemas from a sample, within the limits. */
class Inference {
  #parts = 0;

  /** Finds one schema for all the values seen in one place. What `old` says of that place stays if they fit it. */
  schemaOf(seen: Seen[], old: ValueSchema = {}, depth = 0): ValueSchema {
    if (depth > SAMPLE_LIMITS.depth)
      throw new SampleProblem(`The sample is nested more than ${SAMPLE_LIMITS.depth} levels deep. Shorten it.`);
    const types = [...new Set(seen.map(({ value }) => typeOf(value)))].sort(
      (a, b) => Number(a === 'null') - Number(b === 'null'),
    );
    const contents = {
      ...(types.includes('object') && this.#members(seen, old, depth)),
      ...(types.includes('array') && this.#items(seen, old, depth)),
    };
    if (old.type !== undefined) {
      const { properties: _properties, required: _required, ...rest } = old;
      const kept = types.includes('object') ? { ...rest, ...contents } : { ...old, ...contents };
      if (fitsAll(kept, seen)) return kept;
    }
    const notes = Object.entries(old).filter(([keyword]) => /^(title|description|writeOnly|x-.*)$/.test(keyword));
    // A null, like an empty list, does not show what will stand in its place.
    if (types.every((type) => type === 'null')) return Object.fromEntries(notes);
    const isId = seen.some(isLargeNumber) && fitsAll(INT64, seen);
    const type = isId ? INT64 : { type: types.length === 1 ? types[0] : types };
    return { ...type, ...Object.fromEntries(notes), ...contents };
  }

  #items(seen: Seen[], old: ValueSchema, depth: number): ValueSchema {
    const lists = seen.filter(({ value }) => Array.isArray(value));
    const items = lists.flatMap((list) => partsOf(list).map(([, item]) => item));
    return withFilled<ValueSchema, 'items'>({}, 'items', this.schemaOf(items, old.items, depth + 1));
  }

  #members(seen: Seen[], old: ValueSchema, depth: number): ValueSchema {
    const records = seen.filter(({ value }) => isJsonObject(value));
    const byName = new Map<string, Seen[]>();
    for (const [name, member] of records.flatMap(partsOf)) {
      const all = byName.get(name) ?? [];
      all.push(member);
      byName.set(name, all);
    }
    if (byName.has('__proto__')) throw new SampleProblem('A part cannot be called “__proto__”. Leave it out.');
    this.#parts += byName.size;
    if (this.#parts > SAMPLE_LIMITS.parts)
      throw new SampleProblem(`The sample has more than ${SAMPLE_LIMITS.parts} parts. Keep those that you need.`);
    const members = [...byName];
    const properties = members.map(([name, all]) => [name, this.schemaOf(all, own(old.properties, name), depth + 1)]);
    const wasOptional = (name: string): boolean => Boolean(own(old.properties, name)) && !old.required?.includes(name);
    const required = members.flatMap(([name, all]) =>
      all.length === records.length && all.every(({ value }) => value !== null) && !wasOptional(name) ? name : [],
    );
    return {
      ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
      ...(required.length > 0 && { required }),
    };
  }
}

/** Reads a pasted reply as a tool's result and example, or says why it cannot. `old` is the result so far. */
export function readSampleReply(
  pasted: string,
  old?: ValueSchema,
): Required<Pick<ToolDocument, 'output' | 'example'>> | string {
  if (pasted.length > SAMPLE_LIMITS.characters)
    return `The sample is longer than ${SAMPLE_LIMITS.characters.toLocaleString('en')} characters. Shorten its lists.`;
  const text = (CODE_FENCE.exec(pasted)?.[2] ?? pasted).replace(/^(\s*)\uFEFF/, '$1');
  const { value, diagnostics } = parseJson(text);
  if (diagnostics[0]) return diagnostics[0].message;
  const example = value as Json;
  try {
    return { output: new Inference().schemaOf([{ value: example, rounded: JSON.parse(text) }], old), example };
  } catch (thrown) {
    if (thrown instanceof SampleProblem) return thrown.message;
    throw thrown;
  }
}
